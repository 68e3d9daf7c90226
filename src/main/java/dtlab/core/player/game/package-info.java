/** What the game bar and the menus of games decide. Start at {@link dtlab.core.player.game.Games}. */
@NullMarked
package dtlab.core.player.game;

import org.jspecify.annotations.NullMarked;
