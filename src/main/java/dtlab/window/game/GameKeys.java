package dtlab.window.game;

import dtlab.core.experiment.KeyPress;
import dtlab.core.player.GameSource;
import dtlab.core.player.Session;
import dtlab.core.player.game.GameControls;
import dtlab.core.scene.Param;
import dtlab.core.script.frame.KeyNames;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Commands;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** While a game is played, the arrows, WASD, Space and the digits go to it instead of to the window. */
public final class GameKeys {
    private final Session session;
    private final GameSource game;

    /** Two keys can stand for one button, which is then down until both are up. */
    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);

    private GameKeys(Session session) {
        this.session = session;
        game = session.game();
    }

    public static void attach(WindowContext context, javafx.scene.Scene scene) {
        var keys = new GameKeys(context.session());
        scene.addEventFilter(KeyEvent.ANY, event -> {
            if (event.getEventType() == KeyEvent.KEY_RELEASED) {
                keys.release(event);
            } else if (event.getEventType() == KeyEvent.KEY_PRESSED && !Commands.takesTyping(scene.getFocusOwner())) {
                keys.press(event);
            }
        });
        // A key that is let go in another window would otherwise stay down.
        context.stage().focusedProperty().addListener((property, was, now) -> keys.releaseAll());
        keys.game.running().onChange((was, now) -> {
            keys.releaseAll();
            if (now) {
                context.focusLanes();
            }
        });
    }

    private void press(KeyEvent event) {
        if (!game.running().get() || event.isShortcutDown()) {
            return;
        }
        KeyCode code = event.getCode();
        Optional<KeyPress.Button> button = button(code);
        List<Param> controls = GameControls.of(session.experiment().scene());
        int digit = code.isDigitKey() ? code.getName().charAt(code.getName().length() - 1) - '1' : -1;
        if (game.scriptKey(KeyNames.of(code.getName()), true)) {
            down.add(code);
        } else if (session.experiment().isScripted() && code != KeyCode.ESCAPE) {
            return;
        } else if (button.isPresent()) {
            down.add(code);
            game.key(button.get(), true);
        } else if (code == KeyCode.ESCAPE) {
            game.stop();
        } else if (digit >= 0 && digit < controls.size()) {
            // A held key repeats, and must not flip its switch back and forth.
            if (down.add(code)) {
                session.edit(experiment -> GameControls.next(experiment, controls.get(digit)));
            }
        } else {
            return;
        }
        event.consume();
    }

    private void release(KeyEvent event) {
        if (down.remove(event.getCode())) {
            game.scriptKey(KeyNames.of(event.getCode().getName()), false);
            Optional<KeyPress.Button> button = button(event.getCode());
            if (down.stream().map(this::button).noneMatch(button::equals)) {
                button.ifPresent(it -> game.key(it, false));
            }
            event.consume();
        }
    }

    private void releaseAll() {
        down.clear();
        game.releaseKeys();
    }

    private Optional<KeyPress.Button> button(KeyCode code) {
        List<String> read = session.track().lane().world().keys();
        return Optional.ofNullable(
                switch (code) {
                    case LEFT, A -> KeyPress.Button.LEFT;
                    case RIGHT, D -> KeyPress.Button.RIGHT;
                    case UP, W -> read.contains("up") ? KeyPress.Button.UP : KeyPress.Button.JUMP;
                    case SPACE -> read.contains("jump") ? KeyPress.Button.JUMP : KeyPress.Button.FIRE;
                    default -> null;
                });
    }

    /** What is printed on the key for a button. */
    static Text cap(KeyPress.Button button) {
        return switch (button) {
            case LEFT -> Text.of("←");
            case RIGHT -> Text.of("→");
            case UP -> Text.of("↑");
            case JUMP, FIRE -> Message.of("play.key.space");
        };
    }

    /** What is printed on a key, from its name in {@link KeyNames}. */
    static Text cap(String key) {
        return switch (key) {
            case "left" -> cap(KeyPress.Button.LEFT);
            case "right" -> cap(KeyPress.Button.RIGHT);
            case "up" -> cap(KeyPress.Button.UP);
            case "down" -> Text.of("↓");
            case "space" -> cap(KeyPress.Button.JUMP);
            default -> Text.of(Character.toUpperCase(key.charAt(0)) + key.substring(1));
        };
    }
}
