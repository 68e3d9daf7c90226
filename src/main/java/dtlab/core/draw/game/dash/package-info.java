/** The picture of Block Dash. Start at {@link BlockDashView}. */
@NullMarked
package dtlab.core.draw.game.dash;

import org.jspecify.annotations.NullMarked;
