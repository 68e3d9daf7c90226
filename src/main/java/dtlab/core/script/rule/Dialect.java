package dtlab.core.script.rule;

import dtlab.core.script.Builtin;
import java.util.List;
import java.util.function.Predicate;

/** The language that a rule was pasted from, as far as it decides how new code in it is spelled. */
enum Dialect {
    PLAIN,
    /** C# with {@code Mathf}: Unity, and Godot. */
    UNITY,
    /** C# with {@code MathF}. */
    DOT_NET,
    JAVA,
    JAVASCRIPT,
    GDSCRIPT;

    /** Headers decide; without one, the words in the text do. */
    static Dialect of(List<Header> headers, List<Token> tokens) {
        Predicate<String> has = start -> tokens.stream()
                .anyMatch(token -> token.kind() == Token.Kind.NAME && (token.text() + " ").startsWith(start));
        for (Header header : headers) {
            String engine = header.engine();
            if (engine.equals(Header.UNITY) || (engine.equals(Header.GODOT) && header.isJavaOrCSharp())) {
                return UNITY;
            } else if (engine.equals(Header.GODOT)) {
                return GDSCRIPT;
            } else if (header.isJavaOrCSharp()) {
                return header.isCapitalised() ? DOT_NET : JAVA;
            }
        }
        if (has.test("Mathf.") || has.test("Time.")) {
            return UNITY;
        }
        if (has.test("MathF.")) {
            return DOT_NET;
        }
        boolean javaScript = headers.stream().anyMatch(Header::pasted)
                || List.of("Math.", "this.", "let ", "const ").stream().anyMatch(has);
        return javaScript ? JAVASCRIPT : PLAIN;
    }

    /** Whether a fraction is a double unless it ends in f. */
    boolean marksFloats() {
        return this == UNITY || this == DOT_NET || this == JAVA;
    }

    /** What stands before a function's arguments. One that the language lacks keeps the rule language's name. */
    String spell(Builtin function) {
        String name = function.spelling;
        String capitalised = Character.toUpperCase(name.charAt(0)) + name.substring(1);
        return switch (function) {
            case CLAMPED_LERP, SIGN_OR_ONE, ROUND_TO_EVEN -> name;
            case LERP -> this == UNITY ? "Mathf.LerpUnclamped" : name;
            case MOVE_TOWARDS -> this == UNITY ? "Mathf.MoveTowards" : name;
            case CLAMP -> this == UNITY ? "Mathf.Clamp" : this == DOT_NET ? "Math.Clamp" : name;
            case TRUNC -> marksFloats() ? "(int) " : this == GDSCRIPT ? "int" : inMath(name);
            case SIGN, ROUND, RANDOM -> this == JAVASCRIPT ? "Math." + name : name;
            case MIN, MAX, ABS, FLOOR, CEIL, SQRT, EXP, LOG, POW, SIN, COS ->
                switch (this) {
                    case UNITY -> "Mathf." + capitalised;
                    case DOT_NET -> "MathF." + (function == Builtin.CEIL ? "Ceiling" : capitalised);
                    default -> inMath(name);
                };
        };
    }

    /** Whether the function gives a double, which a float cannot be assigned without a cast. */
    boolean widens(Builtin function) {
        return this == JAVA
                && spell(function).startsWith("Math.")
                && !List.of(Builtin.MIN, Builtin.MAX, Builtin.ABS).contains(function);
    }

    private String inMath(String name) {
        return this == JAVA || this == JAVASCRIPT ? "Math." + name : name;
    }
}
