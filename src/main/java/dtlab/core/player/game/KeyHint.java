package dtlab.core.player.game;

import dtlab.core.experiment.KeyPress.Button;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.List;
import java.util.stream.Stream;

/** Some of a game's buttons, and what they do. */
public record KeyHint(List<Button> buttons, Text action) {
    /** The hints for a scene that reads these keys. Left and right turn a ship that thrusts, and else run. */
    public static List<KeyHint> of(List<String> keys) {
        return Stream.of(
                        hint(keys, keys.contains("up") ? "play.key.turn" : "play.key.run", Button.LEFT, Button.RIGHT),
                        hint(keys, "play.key.thrust", Button.UP),
                        hint(keys, "play.key.jump", Button.JUMP),
                        hint(keys, "play.key.fire", Button.FIRE))
                .filter(hint -> !hint.buttons().isEmpty())
                .toList();
    }

    private static KeyHint hint(List<String> keys, String actionKey, Button... buttons) {
        return new KeyHint(
                Stream.of(buttons)
                        .filter(button -> keys.contains(Names.of(button)))
                        .toList(),
                Message.of(actionKey));
    }
}
