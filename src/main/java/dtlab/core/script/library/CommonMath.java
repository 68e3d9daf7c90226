package dtlab.core.script.library;

import dtlab.core.script.frame.Hazard;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Maths on numbers, in radians. Where a language or engine differs, as Unity's clamped {@code Lerp} does, its own switch comes first. */
public final class CommonMath extends ScriptObject {
    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return constant(name);
    }

    @Override
    public @Nullable Object call(String name, Arguments arguments) {
        return function(name, arguments);
    }

    public static @Nullable Double constant(String name) {
        return switch (NameHints.fold(name)) {
            case "pi" -> Math.PI;
            case "tau", "twopi", "pi2" -> 2 * Math.PI;
            case "halfpi", "piover2" -> Math.PI / 2;
            case "quarterpi", "piover4" -> Math.PI / 4;
            case "e" -> Math.E;
            case "sqrt2" -> Math.sqrt(2);
            case "deg2rad", "degtorad" -> Math.PI / 180;
            case "rad2deg", "radtodeg" -> 180 / Math.PI;
            case "inf", "infinity", "huge" -> Double.POSITIVE_INFINITY;
            case "epsilon" -> 1e-9;
            default -> null;
        };
    }

    public static @Nullable Object function(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (NameHints.fold(name)) {
            case "sin" -> StrictMath.sin(a.number(0));
            case "cos" -> StrictMath.cos(a.number(0));
            case "tan" -> StrictMath.tan(a.number(0));
            case "asin" -> StrictMath.asin(a.number(0));
            case "acos" -> StrictMath.acos(a.number(0));
            case "atan", "atan2" -> StrictMath.atan2(a.number(0), a.number(1, 1));
            case "tanh" -> StrictMath.tanh(a.number(0));
            case "sqrt" -> Math.sqrt(a.number(0));
            case "exp" -> StrictMath.exp(a.number(0));
            case "log" -> StrictMath.log(a.number(0)) / (a.has(1) ? StrictMath.log(a.number(1)) : 1);
            case "log10" -> StrictMath.log10(a.number(0));
            case "pow" -> StrictMath.pow(a.number(0), a.number(1));
            case "hypot" -> StrictMath.hypot(a.number(0), a.number(1));
            case "fmod" -> a.number(0) % a.number(1);
            case "abs", "absf", "absi", "fabs" -> like(a.get(0), Math.abs(a.number(0)));
            case "sign", "signf", "signi" -> like(a.get(0), Math.signum(a.number(0)));
            case "copysign" -> Math.copySign(a.number(0), a.number(1));
            case "floor", "floorf" -> rounded(a, Math.floor(a.number(0)));
            case "ceil", "ceilf", "ceiling" -> rounded(a, Math.ceil(a.number(0)));
            case "round", "roundf" -> rounded(a, Math.floor(a.number(0) + 0.5));
            case "floortoint", "floori" -> context.semantics().whole(rounded(a, Math.floor(a.number(0))));
            case "ceiltoint", "ceili" -> context.semantics().whole(rounded(a, Math.ceil(a.number(0))));
            case "roundtoint", "roundi" -> context.semantics().whole(rounded(a, Math.floor(a.number(0) + 0.5)));
            case "trunc", "truncate" -> context.truncate(a.number(0));
            case "min", "minf", "mini" -> extreme(a, -1);
            case "max", "maxf", "maxi" -> extreme(a, 1);
            case "clamp", "clampf", "clampi", "constrain" ->
                like(a.get(1) instanceof Long ? a.get(0) : 0.0, clamp(a.number(0), a.number(1), a.number(2)));
            case "clamp01" -> clamp(a.number(0), 0, 1);
            case "lerp", "lerpf", "lerpunclamped", "linear" -> lerp(a, a.number(2));
            case "inverselerp" -> (a.number(2) - a.number(0)) / (a.number(1) - a.number(0));
            case "movetoward", "movetowards" -> toward(a.number(0), a.number(1), a.number(2));
            case "radians", "rad", "toradians", "toradian", "degtorad", "deg2rad", "degreestoradians" ->
                Math.toRadians(a.number(0));
            case "degrees", "deg", "todegrees", "todegree", "radtodeg", "rad2deg", "radianstodegrees" ->
                Math.toDegrees(a.number(0));
            case "pingpong" -> a.number(1) - Math.abs(wrap(a.number(0), 0, 2 * a.number(1)) - a.number(1));
            case "approximately", "isequalapprox", "isclose" -> Math.abs(a.number(0) - a.number(1)) < 1e-5;
            default -> null;
        };
    }

    /** An integer if the model is one. */
    private static Object like(Object model, double value) {
        return model instanceof Long && value == Math.floor(value) && Double.isFinite(value)
                ? (Object) (long) value
                : (Object) value;
    }

    /** Notes it if rounding the first argument to this has changed it. */
    public static double rounded(Arguments a, double whole) {
        if (whole != a.number(0)) {
            a.context().note(Hazard.FRACTION);
        }
        return whole;
    }

    /** Of the arguments, or of the items of a lone one. */
    private static Object extreme(Arguments a, int sign) {
        List<Object> values =
                a.size() == 1 && a.get(0) instanceof ScriptObject ? a.context().items(a.get(0)) : a.values();
        Object best = values.isEmpty() ? 0.0 : values.get(0);
        boolean whole = true;
        for (Object value : values) {
            whole &= value instanceof Long;
            best = sign * a.context().number(value) > sign * a.context().number(best) ? value : best;
        }
        return whole ? best : (Object) a.context().number(best);
    }

    /** From the first argument to the second, which may be vectors. */
    public static Object lerp(Arguments a, double share) {
        Vec kind = a.get(0) instanceof Vec first ? first : a.get(1) instanceof Vec second ? second : null;
        if (kind != null) {
            return kind.from(a.context(), a.get(0)).lerp(kind.from(a.context(), a.get(1)), share);
        }
        return a.number(0) + (a.number(1) - a.number(0)) * share;
    }

    public static double clamp(double value, double low, double high) {
        return value < low ? low : Math.min(value, high);
    }

    /** Into the range from {@code low} up to {@code high}. */
    public static double wrap(double value, double low, double high) {
        return high == low ? low : value - (high - low) * Math.floor((value - low) / (high - low));
    }

    public static double toward(double value, double target, double step) {
        return Math.abs(target - value) <= step ? target : value + Math.signum(target - value) * step;
    }

    /** Evenly from {@code low} up to {@code high}. */
    public static double between(ScriptContext context, double low, double high) {
        return low + (high - low) * context.random();
    }

    /** Smooth noise from 0 to 1. It stands for any engine's, whose exact values do not matter here. */
    public static double noise(double x, double y) {
        return 0.5 + 0.25 * StrictMath.sin(2.1 * x + 1.3 * y) + 0.25 * StrictMath.sin(3.7 * x - 2.9 * y + 1);
    }
}
