/** The scene through a camera that follows the block. Start at {@link PlayerView}. */
@NullMarked
package dtlab.core.draw.view.player;

import org.jspecify.annotations.NullMarked;
