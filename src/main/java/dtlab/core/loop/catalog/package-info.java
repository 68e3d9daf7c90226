/** The list of all loops and engines, which depends on both their packages. Start at {@link Loops}. */
@NullMarked
package dtlab.core.loop.catalog;

import org.jspecify.annotations.NullMarked;
