package dtlab.core.script.rule;

import dtlab.core.scene.Slot;
import java.util.List;
import java.util.Set;

/** The words of the language, and the other spellings that people paste. */
final class Vocabulary {
    private static final Set<String> DECLARERS = Set.of(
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

    /** All but {@code int} can also name a variable. */
    private static final Set<String> INTEGER_TYPES =
            Set.of("int", "long", "short", "byte", "uint", "ulong", "ushort", "sbyte");

    static final Set<String> ASSIGNMENTS = Set.of("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=");

    private static final Set<String> FUNCTION_WORDS = Set.of("function", "void", "func", "override");
    static final Set<String> UNSUPPORTED =
            Set.of("for", "while", "do", "goto", "switch", "return", "break", "continue", "class", "new", "import");

    /** Names of the step's size. All but the first become variables where a rule assigns them. */
    static final Set<String> DT = Set.of("dt", "delta", "deltaTime", "DeltaTime");

    /** Bevy and libGDX give the step's size through a call without arguments. */
    static final Set<String> DT_GETTERS = Set.of("time.delta_secs", "Gdx.graphics.getDeltaTime");

    /** Where a Phaser scene finds the step, in milliseconds, other than in its parameter. */
    static final String PHASER_DELTA = "this.game.loop.delta";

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

    /** The precedence of {@code ?:}, and that of unary operators and all that binds as tightly. */
    static final int CHOICE = -1;

    static final int UNARY = LEVELS.size();

    private static final List<String> OWNERS = List.of("this.player.", "this.", "player.", "p.");

    private Vocabulary() {}

    static boolean isKeyword(String word) {
        return DECLARERS.contains(word)
                || FUNCTION_WORDS.contains(word)
                || UNSUPPORTED.contains(word)
                || List.of("if", "else", "true", "false").contains(word);
    }

    /** Whether a token is a word such as {@code let} or {@code long} before a declared name. */
    static boolean declares(Token word, Token next) {
        return word.kind() == Token.Kind.NAME
                && (DECLARERS.contains(word.text())
                        || (isIntegerType(word)
                                && next.kind() == Token.Kind.NAME
                                && next.position().line() == word.position().line()));
    }

    static boolean precedesFunction(Token word) {
        return DECLARERS.contains(word.text()) || FUNCTION_WORDS.contains(word.text());
    }

    static boolean isIntegerType(Token word) {
        return INTEGER_TYPES.contains(word.text());
    }

    static boolean isAssignment(Token operator) {
        return operator.kind() == Token.Kind.SYMBOL && ASSIGNMENTS.contains(operator.text());
    }

    /** Whether a name other than the step's has a meaning in every rule. */
    static boolean isBuiltInName(String name) {
        return Slot.BLOCK.contains(name) || name.equals("t") || name.equals("step");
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
