package dtlab.ui;

import dtlab.experiment.Press;
import dtlab.ui.model.Game;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** While a game is played, the arrows, WASD and Space go to it instead of to the window. */
final class GameKeys {
    private GameKeys() {}

    static void attach(Desk desk, javafx.scene.Scene scene) {
        Game game = desk.session().game();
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
        desk.stage()
                .focusedProperty()
                .addListener((property, was, now) ->
                        Arrays.stream(Press.Button.values()).forEach(button -> game.key(button, false)));
    }

    private static Optional<Press.Button> button(KeyCode code, List<String> read) {
        return Optional.ofNullable(
                switch (code) {
                    case LEFT, A -> Press.Button.LEFT;
                    case RIGHT, D -> Press.Button.RIGHT;
                    case UP, W -> read.contains("up") ? Press.Button.UP : Press.Button.JUMP;
                    case SPACE -> read.contains("jump") ? Press.Button.JUMP : Press.Button.FIRE;
                    default -> null;
                });
    }
}
