package dtlab.window.shell;

import dtlab.core.experiment.KeyPress;
import dtlab.core.player.GameSource;
import dtlab.window.model.WindowContext;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** While a game is played, the arrows, WASD and Space go to it instead of to the window. */
final class GameKeys {
    private GameKeys() {}

    static void attach(WindowContext context, javafx.scene.Scene scene) {
        GameSource game = context.session().game();
        scene.addEventFilter(KeyEvent.ANY, event -> {
            if (!game.running().get() || event.getEventType() == KeyEvent.KEY_TYPED) {
                return;
            }
            if (event.getCode() == KeyCode.ESCAPE) {
                game.stop();
                event.consume();
            }
            button(event.getCode(), game.keys()).ifPresent(button -> {
                game.key(button, event.getEventType() == KeyEvent.KEY_PRESSED);
                event.consume();
            });
        });
        // A key that is let go in another window would otherwise stay down.
        context.stage()
                .focusedProperty()
                .addListener((property, was, now) ->
                        Arrays.stream(KeyPress.Button.values()).forEach(button -> game.key(button, false)));
    }

    private static Optional<KeyPress.Button> button(KeyCode code, List<String> read) {
        return Optional.ofNullable(
                switch (code) {
                    case LEFT, A -> KeyPress.Button.LEFT;
                    case RIGHT, D -> KeyPress.Button.RIGHT;
                    case UP, W -> read.contains("up") ? KeyPress.Button.UP : KeyPress.Button.JUMP;
                    case SPACE -> read.contains("jump") ? KeyPress.Button.JUMP : KeyPress.Button.FIRE;
                    default -> null;
                });
    }
}
