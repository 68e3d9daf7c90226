package dtlab.core.player;

import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.frame.KeyNames;
import dtlab.core.script.value.NameHints;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Chooses a key of the keyboard for each key or action that a script reads. A script's input map is not in its file, so an action goes by its name. */
public final class ScriptKeys {
    /** The parts of an action's name, and the key that it then gets. The first that fits decides. */
    private static final List<List<String>> MEANINGS = List.of(
            List.of("jump hop accept flap", "space"),
            List.of("left", "left"),
            List.of("right", "right"),
            List.of("down back", "down"),
            List.of("up forward thrust", "up"));

    /** For the other actions. The window keeps Esc and Ctrl. */
    private static final List<String> SPARE =
            List.of("space", "z", "x", "c", "v", "b", "n", "m", "1", "2", "3", "4", "5", "6", "7", "8", "9");

    private ScriptKeys() {}

    /** From the script's name to the keyboard's, both as {@link KeyNames} has them. */
    public static Map<String, String> bind(List<String> read) {
        var bound = new LinkedHashMap<String, String>();
        for (String name : read) {
            if (KeyNames.isKey(name) && !name.equals("escape") && !name.equals("control")) {
                bound.put(name, name);
            } else if (!name.contains(KeyInput.MOUSE)) {
                MEANINGS.stream()
                        .filter(meaning -> NameHints.has(name, meaning.get(0)))
                        .findFirst()
                        .ifPresent(meaning -> bound.put(name, meaning.get(1)));
            }
        }
        for (String name : read) {
            SPARE.stream()
                    .filter(key -> !bound.containsValue(key))
                    .findFirst()
                    .ifPresent(key -> bound.putIfAbsent(name, key));
        }
        return bound;
    }
}
