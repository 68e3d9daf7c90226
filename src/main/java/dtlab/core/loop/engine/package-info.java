/** Real engines as loops, one class each. Start at {@link Engine}. */
@NullMarked
package dtlab.core.loop.engine;

import org.jspecify.annotations.NullMarked;
