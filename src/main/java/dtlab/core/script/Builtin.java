package dtlab.core.script;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** All that a rule can call. {@link StrictMath} gives the same bits on every machine. */
public enum Builtin {
    MIN("min", 1, Integer.MAX_VALUE),
    MAX("max", 1, Integer.MAX_VALUE),
    ABS("abs"),
    SIGN("sign"),
    FLOOR("floor"),
    CEIL("ceil"),
    /** Halves go up, as in JavaScript. */
    ROUND("round"),
    TRUNC("trunc"),
    SQRT("sqrt"),
    EXP("exp"),
    LOG("log"),
    POW("pow", 2, 2),
    SIN("sin"),
    COS("cos"),
    LERP("lerp", 3, 3),
    /** Unity's, whose weight is held to 0..1. */
    CLAMPED_LERP("Mathf.Lerp", 3, 3),
    /** Unity's, for which 0 is positive. */
    SIGN_OR_ONE("Mathf.Sign"),
    /** Unity's, which takes halves to the even number. */
    ROUND_TO_EVEN("Mathf.Round"),
    CLAMP("clamp", 3, 3),
    /** From a value towards a target, by no more than a distance. */
    MOVE_TOWARDS("move_toward", 3, 3),
    RANDOM("random", 0, 0);

    private static final List<String> LIBRARIES = List.of("Math.", "Mathf.", "MathF.", "math.", "std.");

    public final String spelling;
    public final int least;
    public final int most;

    Builtin(String spelling) {
        this(spelling, 1, 1);
    }

    Builtin(String spelling, int least, int most) {
        this.spelling = spelling;
        this.least = least;
        this.most = most;
    }

    /** The function that a name means, as JavaScript, C#, C or GDScript spell it. */
    public static Optional<Builtin> named(String name) {
        for (Builtin unity : List.of(CLAMPED_LERP, SIGN_OR_ONE, ROUND_TO_EVEN)) {
            if (name.equals(unity.spelling)) {
                return Optional.of(unity);
            }
        }
        String bare = withoutLibrary(name)
                .toLowerCase(Locale.ROOT)
                .replace("ceiling", "ceil")
                .replace("truncate", "trunc")
                .replace("lerpunclamped", "lerp")
                .replace("movetowards", "move_toward");
        return Arrays.stream(values())
                .filter(function -> bare.equals(function.spelling) || bare.equals(function.spelling + "f"))
                .findFirst();
    }

    public static String withoutLibrary(String name) {
        return LIBRARIES.stream()
                .filter(name::startsWith)
                .findFirst()
                .map(prefix -> name.substring(prefix.length()))
                .orElse(name);
    }

    public static List<String> spellings() {
        return Arrays.stream(values()).map(function -> function.spelling).toList();
    }

    /** Arguments that the function does not take are ignored. */
    public double apply(double a, double b, double c) {
        return switch (this) {
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case ABS -> Math.abs(a);
            case SIGN -> Math.signum(a);
            case FLOOR -> Math.floor(a);
            case CEIL -> Math.ceil(a);
            case ROUND -> Math.abs(a) < 0x1p52 ? Math.copySign((double) Math.round(a), a) : a;
            case TRUNC -> a < 0 ? Math.ceil(a) : Math.floor(a);
            case SQRT -> Math.sqrt(a);
            case EXP -> StrictMath.exp(a);
            case LOG -> StrictMath.log(a);
            case POW -> StrictMath.pow(a, b);
            case SIN -> StrictMath.sin(a);
            case COS -> StrictMath.cos(a);
            case LERP -> a + (b - a) * c;
            case CLAMPED_LERP -> a + (b - a) * Math.max(0, Math.min(1, c));
            case SIGN_OR_ONE -> a >= 0 ? 1 : -1;
            case ROUND_TO_EVEN -> Math.rint(a);
            case MOVE_TOWARDS -> Math.abs(b - a) <= c ? b : a + Math.signum(b - a) * c;
            case CLAMP -> Math.max(b, Math.min(c, a));
            case RANDOM -> throw new IllegalStateException("random() draws from the state");
        };
    }
}
