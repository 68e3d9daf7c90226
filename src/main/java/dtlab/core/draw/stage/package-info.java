/** Paints the block in its scene, with the exact path, the ghost and the frames so far. Start at {@link StageView}. */
@NullMarked
package dtlab.core.draw.stage;

import org.jspecify.annotations.NullMarked;
