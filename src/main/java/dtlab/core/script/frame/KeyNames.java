package dtlab.core.script.frame;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One name for each key, however an engine spells it: {@code left}, {@code space}, {@code a}, {@code 1}, {@code shift}. */
public final class KeyNames {
    private static final List<String> PREFIXES = List.of("keycode", "digit", "alpha", "arrow", "key", "ui");

    private static final Map<String, Integer> CODES = Map.of(
            "left", 37, "up", 38, "right", 39, "down", 40, "space", 32, "enter", 13, "escape", 27, "shift", 16,
            "control", 17, "tab", 9);

    private KeyNames() {}

    /** From {@code KeyCode.LeftArrow}'s last part, {@code K_LEFT}, {@code ArrowLeft} or {@code ui_left}. An action keeps its name. */
    public static String of(String spelling) {
        String name = spelling.equals(" ") ? "space" : spelling.startsWith("K_") ? spelling.substring(2) : spelling;
        name = name.toLowerCase(Locale.ROOT).replace("_", "").replace(" ", "");
        for (String prefix : PREFIXES) {
            if (name.startsWith(prefix) && name.length() > prefix.length()) {
                name = name.substring(prefix.length());
                break;
            }
        }
        return switch (name) {
            case "leftarrow", "rightarrow", "uparrow", "downarrow" ->
                name.substring(0, name.length() - "arrow".length());
            case "return" -> "enter";
            case "esc" -> "escape";
            case "spacebar" -> "space";
            case "leftshift", "lshift", "shiftleft" -> "shift";
            case "leftcontrol", "lctrl", "ctrl", "controlleft" -> "control";
            default -> name;
        };
    }

    /** Whether it names a key of the keyboard, as opposed to an action or any other word. */
    public static boolean isKey(String name) {
        return code(name) > 0;
    }

    /** A browser's {@code keyCode}; 0 for a key without one. */
    public static int code(String name) {
        char only = name.length() == 1 ? name.charAt(0) : 0;
        return (only >= 'a' && only <= 'z') || (only >= '0' && only <= '9')
                ? Character.toUpperCase(only)
                : CODES.getOrDefault(name, 0);
    }

    /** The key with a browser's {@code keyCode}; empty if there is none. */
    public static String ofCode(int code) {
        if ((code >= 'A' && code <= 'Z') || (code >= '0' && code <= '9')) {
            return String.valueOf(Character.toLowerCase((char) code));
        }
        for (Map.Entry<String, Integer> entry : CODES.entrySet()) {
            if (entry.getValue() == code) {
                return entry.getKey();
            }
        }
        return "";
    }
}
