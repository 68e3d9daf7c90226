/** Playing a game: its bar of controls and its keys. Start at {@link dtlab.window.game.GameBar}. */
@NullMarked
package dtlab.window.game;

import org.jspecify.annotations.NullMarked;
