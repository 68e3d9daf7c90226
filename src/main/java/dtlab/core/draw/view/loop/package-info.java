/** The loop view: a lane's game loop, line by line, beside a diagram of one frame. Start at {@link LoopView}. */
@NullMarked
package dtlab.core.draw.view.loop;

import org.jspecify.annotations.NullMarked;
