package dtlab.core.script;

import dtlab.core.scene.Slot;
import dtlab.core.text.Names;
import java.util.Map;
import java.util.Optional;

/**
 * A variable that stands for a key: 1 while the key is in that phase, else 0.
 *
 * @param key the key or action in lower case, such as {@code left}, {@code a} or {@code jump}
 */
public record KeyRead(String variable, String key, Phase phase) {
    /** Other keys and actions that usually mean one of a game's keys. */
    private static final Map<String, String> MEANS = Map.of(
            "a", "left", "d", "right", "w", "up", "space", "jump", "accept", "jump", "fire1", "fire", "shoot", "fire",
            "mouse0", "fire");

    /** A key is pressed or released for one frame, and held from its press until its release. */
    public enum Phase {
        HELD,
        PRESSED,
        RELEASED
    }

    /** What an engine's way of asking for a key parses to. The variable has a name such as {@code key.held.left}. */
    public static KeyRead of(String key, Phase phase) {
        return new KeyRead(prefix(phase) + key, key, phase);
    }

    /** What a variable of this name reads, if the script never assigns it. */
    static Optional<KeyRead> named(String variable) {
        int slot = Slot.WITH_KEYS.indexOf(variable);
        if (slot >= Slot.LEFT) {
            return Optional.of(
                    slot == Slot.JUMP_PRESSED
                            ? new KeyRead(variable, "jump", Phase.PRESSED)
                            : new KeyRead(variable, variable, Phase.HELD));
        }
        return ofEngine(variable);
    }

    /** The inverse of {@link #of}. */
    static Optional<KeyRead> ofEngine(String variable) {
        for (Phase phase : Phase.values()) {
            if (variable.startsWith("key.") && variable.startsWith(prefix(phase))) {
                return Optional.of(of(variable.substring(prefix(phase).length()), phase));
            }
        }
        return Optional.empty();
    }

    /** The game's button that it stands for, such as {@code jump} for {@code space}; else the key itself. */
    public String button() {
        return MEANS.getOrDefault(key, key);
    }

    private static String prefix(Phase phase) {
        return "key." + Names.of(phase) + ".";
    }
}
