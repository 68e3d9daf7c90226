package dtlab.core.script.language.gdscript;

import dtlab.core.script.library.CommonMath;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import org.jspecify.annotations.Nullable;

/** The maths and chance among Godot's global functions. {@code lerp} is not clamped. */
public final class GdMath {
    private GdMath() {}

    static @Nullable Object function(String name, Arguments a) {
        return switch (name) {
            case "lerp_angle" -> a.number(0) + turn(a.number(0), a.number(1)) * a.number(2);
            case "angle_difference" -> turn(a.number(0), a.number(1));
            case "rotate_toward" -> a.number(0) + CommonMath.toward(0, turn(a.number(0), a.number(1)), a.number(2));
            case "dectime" -> CommonMath.toward(a.number(0), 0, a.number(1) * a.number(2));
            case "remap", "range_lerp" ->
                a.number(3) + (a.number(4) - a.number(3)) * (a.number(0) - a.number(1)) / (a.number(2) - a.number(1));
            case "smoothstep" -> {
                double share = CommonMath.clamp((a.number(2) - a.number(0)) / (a.number(1) - a.number(0)), 0, 1);
                yield share * share * (3 - 2 * share);
            }
            case "ease" -> ease(CommonMath.clamp(a.number(0), 0, 1), a.number(1));
            case "round", "roundf" -> rounded(a);
            case "roundi" -> a.context().semantics().whole(rounded(a));
            case "snapped", "snappedf", "snappedi", "stepify" ->
                a.number(1) == 0
                        ? a.number(0)
                        : CommonMath.rounded(a, Math.floor(a.number(0) / a.number(1) + 0.5) * a.number(1));
            case "fposmod", "posmod" -> a.context().operate(Operator.MODULO, a.get(0), a.get(1));
            case "wrap", "wrapf", "wrapi" -> {
                double wrapped = CommonMath.wrap(a.number(0), a.number(1), a.number(2));
                yield name.equals("wrapi") || a.get(0) instanceof Long
                        ? a.context().semantics().whole(wrapped)
                        : (Object) wrapped;
            }
            case "is_zero_approx" -> Math.abs(a.number(0)) < 1e-5;
            case "is_nan" -> Double.isNaN(a.number(0));
            case "is_inf" -> Double.isInfinite(a.number(0));
            case "linear2db", "linear_to_db" -> 20 * StrictMath.log10(a.number(0));
            case "db2linear", "db_to_linear" -> StrictMath.pow(10, a.number(0) / 20);
            case "polar2cartesian" -> new GdVector(a.number(0), 0).rotated(a.number(1));
            default -> {
                Object drawn = name.startsWith("rand") ? chance(name, a) : null;
                yield drawn != null ? drawn : CommonMath.function(name, a);
            }
        };
    }

    /** The functions that are both global and a {@code RandomNumberGenerator}'s. */
    public static @Nullable Object chance(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "randf" -> context.random();
            case "randi" -> (long) (context.random() * 0x1p32);
            case "rand_range", "randf_range" -> CommonMath.between(context, a.number(0), a.number(1));
            case "randi_range" ->
                context.semantics().whole(Math.floor(CommonMath.between(context, a.number(0), a.number(1) + 1)));
            // An even spread with the same mean and deviation.
            case "randfn" -> a.number(0) + a.number(1, 1) * CommonMath.between(context, -Math.sqrt(3), Math.sqrt(3));
            default -> null;
        };
    }

    /** The shorter way from one angle to another, in radians. */
    static double turn(double from, double to) {
        return CommonMath.wrap(to - from, -Math.PI, Math.PI);
    }

    /** Halves go away from zero. */
    private static double rounded(Arguments a) {
        return CommonMath.rounded(a, Math.copySign(Math.floor(Math.abs(a.number(0)) + 0.5), a.number(0)));
    }

    /** A curve above 1 starts slowly, one below 1 ends slowly, and a negative one does both. */
    private static double ease(double share, double curve) {
        if (curve < 0) {
            double half = StrictMath.pow(2 * Math.min(share, 1 - share), -curve) / 2;
            return share < 0.5 ? half : 1 - half;
        }
        return curve >= 1 ? StrictMath.pow(share, curve) : curve > 0 ? 1 - StrictMath.pow(1 - share, 1 / curve) : 0;
    }
}
