package dtlab.core.player.game;

import dtlab.core.experiment.KeyPress.Button;
import dtlab.core.player.GameSource;
import dtlab.core.player.Session;
import dtlab.core.scene.Param;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the arrows, WASD, Space, Esc and the digits do while a game is played. Keys are named as in {@link KeyNames}. */
public final class GameKeyboard {
    private final Session session;
    private final GameSource game;

    /** Two keys can stand for one button, which is then down until both are up. */
    private final Set<String> down = new HashSet<>();

    public GameKeyboard(Session session) {
        this.session = session;
        game = session.game();
        game.running().onChange((was, now) -> releaseAll());
    }

    /** Says whether the game took the key. */
    public boolean press(String key) {
        if (!game.running().get()) {
            return false;
        }
        Optional<Button> button = button(key);
        List<Param> controls = GameControls.of(session.experiment().scene());
        int digit = key.matches("(numpad)?[1-9]") ? key.charAt(key.length() - 1) - '1' : -1;
        if (game.scriptKey(key, true)) {
            down.add(key);
        } else if (key.equals("escape")) {
            game.stop();
        } else if (session.experiment().isScripted()) {
            return false;
        } else if (button.isPresent()) {
            down.add(key);
            game.key(button.get(), true);
        } else if (digit >= 0 && digit < controls.size()) {
            // A held key repeats, and must not flip its switch back and forth.
            if (down.add(key)) {
                session.edit(experiment -> GameControls.next(experiment, controls.get(digit)));
            }
        } else {
            return false;
        }
        return true;
    }

    /** Says whether the game had taken the key. */
    public boolean release(String key) {
        if (!down.remove(key)) {
            return false;
        }
        game.scriptKey(key, false);
        Optional<Button> button = button(key);
        if (down.stream().map(this::button).noneMatch(button::equals)) {
            button.ifPresent(it -> game.key(it, false));
        }
        return true;
    }

    /** For when the keys go elsewhere, and their release would not be heard of. */
    public void releaseAll() {
        down.clear();
        game.releaseKeys();
    }

    private Optional<Button> button(String key) {
        List<String> read = session.track().lane().world().keys();
        return Optional.ofNullable(
                switch (key) {
                    case "left", "a" -> Button.LEFT;
                    case "right", "d" -> Button.RIGHT;
                    case "up", "w" -> read.contains("up") ? Button.UP : Button.JUMP;
                    case "space" -> read.contains("jump") ? Button.JUMP : Button.FIRE;
                    default -> null;
                });
    }

    /** The usual key for a button. */
    public static String keyOf(Button button) {
        return switch (button) {
            case LEFT -> "left";
            case RIGHT -> "right";
            case UP -> "up";
            case JUMP, FIRE -> "space";
        };
    }

    /** What is printed on a key. */
    public static Text cap(String key) {
        return switch (key) {
            case "left" -> Text.of("←");
            case "right" -> Text.of("→");
            case "up" -> Text.of("↑");
            case "down" -> Text.of("↓");
            case "space" -> Message.of("play.key.space");
            default -> Text.of(Character.toUpperCase(key.charAt(0)) + key.substring(1));
        };
    }
}
