/** Numbers, times and ranges as people type them. Start at {@link Quantity}. */
@NullMarked
package dtlab.core.format.value;

import org.jspecify.annotations.NullMarked;
