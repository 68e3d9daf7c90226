/** What the player asks of a front end, and how a front end hears of changes. Start at {@link Observable}. */
@NullMarked
package dtlab.core.player.state;

import org.jspecify.annotations.NullMarked;
