package dtlab.core.script.rule;

import dtlab.core.script.Expr;
import dtlab.core.script.KeyRead;
import dtlab.core.script.KeyRead.Phase;
import dtlab.core.text.Message;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Parses the ways in which Unity, Godot, Phaser and p5.js ask for a key, into the variables of {@link KeyRead}s. */
record KeyParser(TokenCursor tokens) {
    private static final Map<String, Phase> CALLS = Map.ofEntries(
            Map.entry("Input.GetKey", Phase.HELD),
            Map.entry("Input.GetKeyDown", Phase.PRESSED),
            Map.entry("Input.GetKeyUp", Phase.RELEASED),
            Map.entry("Input.GetButton", Phase.HELD),
            Map.entry("Input.GetButtonDown", Phase.PRESSED),
            Map.entry("Input.GetButtonUp", Phase.RELEASED),
            Map.entry("Input.is_action_pressed", Phase.HELD),
            Map.entry("Input.is_action_just_pressed", Phase.PRESSED),
            Map.entry("Input.is_action_just_released", Phase.RELEASED),
            Map.entry("Input.get_action_strength", Phase.HELD),
            Map.entry("Input.is_key_pressed", Phase.HELD),
            Map.entry("Phaser.Input.Keyboard.JustDown", Phase.PRESSED),
            Map.entry("Phaser.Input.Keyboard.JustUp", Phase.RELEASED),
            Map.entry("keyIsDown", Phase.HELD));

    private static final List<String> UNITY_AXES = List.of("Input.GetAxis", "Input.GetAxisRaw");
    private static final String GODOT_AXIS = "Input.get_axis";
    private static final String PHASER_HELD = ".isDown";

    /** A browser's key codes, which p5.js takes. Those of letters are their capitals. */
    private static final Map<Integer, String> CODES =
            Map.of(32, "space", 37, "left", 38, "up", 39, "right", 40, "down");

    static boolean isCall(String name) {
        return CALLS.containsKey(name) || UNITY_AXES.contains(name) || name.equals(GODOT_AXIS);
    }

    /** The key that a name such as {@code cursors.left.isDown} reads. */
    static Optional<Expr> property(Token name) {
        String text = name.text();
        return text.endsWith(PHASER_HELD)
                ? Optional.of(read(name, key(text.substring(0, text.length() - PHASER_HELD.length())), Phase.HELD))
                : Optional.empty();
    }

    /** Parses the arguments of a name for which {@link #isCall} holds. */
    Expr call(Token name) {
        tokens.expect("(");
        String key = argument();
        Expr value;
        if (name.is(GODOT_AXIS)) {
            tokens.expect(",");
            value = axis(name, key, argument());
        } else if (UNITY_AXES.contains(name.text())) {
            value = switch (key) {
                case "horizontal" -> axis(name, "left", "right");
                case "vertical" -> axis(name, "down", "up");
                case "mouse_x", "mouse_y", "mouse_scrollwheel" ->
                    throw name.position().error("rule.error.mouse", name.text());
                default -> read(name, key, Phase.HELD);
            };
        } else {
            value = read(name, key, CALLS.getOrDefault(name.text(), Phase.HELD));
        }
        tokens.expect(")");
        return value;
    }

    private static Expr axis(Token at, String negative, String positive) {
        return new Expr.Chain(List.of(read(at, positive, Phase.HELD), read(at, negative, Phase.HELD)), List.of("-"));
    }

    private static Expr read(Token at, String key, Phase phase) {
        return new Expr.Variable(at.position(), KeyRead.of(key, phase).variable());
    }

    private String argument() {
        // GDScript marks an action's name with an ampersand.
        tokens.accept("&");
        Token token = tokens.peek();
        if (token.kind() == Token.Kind.NUMBER) {
            int code = (int) Double.parseDouble(tokens.take().text());
            return key(code >= 'A' && code <= 'Z' ? String.valueOf((char) code) : CODES.getOrDefault(code, "" + code));
        }
        if (token.kind() != Token.Kind.NAME && token.kind() != Token.Kind.STRING) {
            throw tokens.unexpected(Message.of("rule.wanted.key"));
        }
        String text = tokens.take().text();
        return key(token.kind() == Token.Kind.STRING ? text.substring(1, text.length() - 1) : text);
    }

    /** One name for all spellings: {@code KeyCode.LeftArrow}, {@code ui_left} and {@code LEFT_ARROW} are all left. */
    private static String key(String written) {
        String key = written.substring(written.lastIndexOf('.') + 1)
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^(ui_|move_|key_?)(?=.)", "")
                .replaceFirst("(?<=.)_?(arrow|key)$", "");
        var name = new StringBuilder(key.isEmpty() || Character.isDigit(key.charAt(0)) ? "_" : "");
        for (int i = 0; i < key.length(); i++) {
            char c = key.charAt(i);
            name.append(Character.isLetterOrDigit(c) ? c : '_');
        }
        return name.toString();
    }
}
