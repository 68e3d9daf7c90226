package dtlab.window.game;

import dtlab.core.player.game.GameKeyboard;
import dtlab.core.script.frame.KeyNames;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Commands;
import javafx.scene.input.KeyEvent;

/** While a game is played, the keys go to its {@link GameKeyboard} before the window gets them. */
public final class GameKeys {
    private GameKeys() {}

    public static void attach(WindowContext context, javafx.scene.Scene scene) {
        var keyboard = new GameKeyboard(context.session());
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!event.isShortcutDown()
                    && !Commands.takesTyping(scene.getFocusOwner())
                    && keyboard.press(nameOf(event))) {
                event.consume();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (keyboard.release(nameOf(event))) {
                event.consume();
            }
        });
        context.stage().focusedProperty().addListener((property, was, now) -> keyboard.releaseAll());
        context.session().game().running().onChange((was, now) -> {
            if (now) {
                context.focusLanes();
            }
        });
    }

    private static String nameOf(KeyEvent event) {
        return KeyNames.of(event.getCode().getName());
    }
}
