/** Game loops: one frame's dt in, steps out. A loop knows nothing of what the steps move. Times are in seconds. Start at {@link Loop}; {@link dtlab.core.loop.catalog.Loops} lists them all. */
@NullMarked
package dtlab.core.loop;

import org.jspecify.annotations.NullMarked;
