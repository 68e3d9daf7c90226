package dtlab.core.script.rule;

import dtlab.core.scene.Slot;
import java.util.List;
import java.util.Set;

/** The words of the language, and the other spellings that people paste. */
final class Vocabulary {
    static final Set<String> DECLARERS = Set.of(
            "let",
            "const",
            "var",
            "float",
            "double",
            "int",
            "bool",
            "boolean",
            "auto",
            "public",
            "private",
            "protected",
            "static",
            "final",
            "readonly");
    static final Set<String> FUNCTION_WORDS = Set.of("function", "void", "func", "override");
    static final Set<String> UNSUPPORTED =
            Set.of("for", "while", "do", "goto", "switch", "return", "break", "continue", "class", "new", "import");

    /** Names of the step's size. The last two become variables where a rule assigns them. */
    static final Set<String> DT = Set.of("dt", "delta", "deltaTime");

    /** Bevy and libGDX give the step's size through a call without arguments. */
    static final Set<String> DT_GETTERS = Set.of("time.delta_secs", "Gdx.graphics.getDeltaTime");

    /** Binary operators, loosest first, as in C. */
    static final List<List<String>> LEVELS = List.of(
            List.of("||"),
            List.of("&&"),
            List.of("|"),
            List.of("^"),
            List.of("&"),
            List.of("==", "!="),
            List.of("<", "<=", ">", ">="),
            List.of("<<", ">>"),
            List.of("+", "-"),
            List.of("*", "/", "%"));

    private static final List<String> OWNERS = List.of("this.player.", "this.", "player.", "p.");

    private Vocabulary() {}

    static boolean isKeyword(String word) {
        return DECLARERS.contains(word)
                || FUNCTION_WORDS.contains(word)
                || UNSUPPORTED.contains(word)
                || List.of("if", "else", "true", "false").contains(word);
    }

    /** The precedence of a binary operator, or -1. */
    static int level(String operator) {
        for (int level = 0; level < LEVELS.size(); level++) {
            if (LEVELS.get(level).contains(operator)) {
                return level;
            }
        }
        return -1;
    }

    /** A name as the rule means it: {@code player.x} is {@code x}, and {@code enemy.x} stays as it is. */
    static String canonical(String name) {
        return switch (name) {
            case "Time.deltaTime",
                    "Time.fixedDeltaTime",
                    "game.deltaTime",
                    "ElapsedGameTime.TotalSeconds",
                    "gameTime.ElapsedGameTime.TotalSeconds" -> "dt";
            case "Time.time" -> "t";
            default -> Slot.BLOCK.contains(withoutOwner(name)) ? withoutOwner(name) : name;
        };
    }

    static String withoutOwner(String name) {
        return OWNERS.stream()
                .filter(name::startsWith)
                .findFirst()
                .map(owner -> name.substring(owner.length()))
                .orElse(name);
    }
}
