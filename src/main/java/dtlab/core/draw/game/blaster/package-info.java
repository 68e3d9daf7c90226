/** The arcade screen of the two space shooters. Start at {@link BlasterView}. */
@NullMarked
package dtlab.core.draw.game.blaster;

import org.jspecify.annotations.NullMarked;
