package dtlab.core.script.language.gdscript;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** A {@code Vector2} or {@code Vector3}. It is a value: a variable holds a copy, and no method changes it. */
public class GdVector extends Vec {
    public GdVector(double... numbers) {
        super(numbers);
    }

    /** For a type such as {@code Vector3i}. */
    public static GdVector zero(String type) {
        return new GdVector(new double[type.contains("4") ? 4 : type.contains("3") ? 3 : 2]);
    }

    /** An argument as a vector with three numbers. */
    public static Vec spatial(Arguments a, int index) {
        return new GdVector(0, 0, 0).from(a.context(), a.get(index));
    }

    /** Whether only vectors have a method of this name. */
    static boolean isOnlyForVectors(String name) {
        return switch (name) {
            case "normalized",
                    "length",
                    "length_squared",
                    "distance_to",
                    "distance_squared_to",
                    "direction_to",
                    "angle",
                    "angle_to",
                    "angle_to_point",
                    "lerp",
                    "linear_interpolate",
                    "move_toward",
                    "rotated",
                    "dot",
                    "cross",
                    "limit_length",
                    "clamped" -> true;
            default -> false;
        };
    }

    /** A value as a vector, of the same size as the first argument if that is one. */
    static Vec likely(Object value, Arguments a) {
        return (a.get(0) instanceof Vec model ? model : new GdVector(0, 0)).from(a.context(), value);
    }

    @Override
    public Vec like(double... numbers) {
        return new GdVector(numbers);
    }

    @Override
    public final ScriptObject stored() {
        return copy();
    }

    /** An unknown member that its name made a vector has turned out to be a function that gives one. */
    @Override
    public final Object invoke(Arguments arguments) {
        return copy();
    }

    @Override
    public final @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "length" -> length();
            case "length_squared" -> dot(this);
            case "normalized" -> withLength(1);
            case "limit_length", "clamped" -> limited(a.number(0, 1));
            case "angle" -> angle();
            case "rotated" ->
                a.size() > 1
                        ? GdBasis.about(GdVector.spatial(a, 0), a.number(1)).apply(this)
                        : rotated(a.number(0));
            case "tangent", "orthogonal" -> like(y(), -x());
            case "is_zero_approx" -> length() < 1e-5;
            case "is_normalized" -> Math.abs(length() - 1) < 1e-3;
            case "abs", "sign", "floor", "ceil", "round", "clamp", "snapped", "posmod" -> eachAxis(name, a);
            default -> a.has(0) ? between(name, from(context, a.get(0)), a) : null;
        };
    }

    /** The methods that take another vector first. */
    private @Nullable Object between(String name, Vec other, Arguments a) {
        return switch (name) {
            case "lerp", "linear_interpolate" -> lerp(other, a.number(1));
            case "slerp" -> lerp(other, a.number(1)).withLength(length() + (other.length() - length()) * a.number(1));
            case "move_toward" -> toward(other, a.number(1));
            case "distance_to" -> distance(other);
            case "distance_squared_to" -> distance(other) * distance(other);
            case "direction_to" -> other.plus(this, -1).withLength(1);
            case "dot" -> dot(other);
            case "cross" -> at.length == 2 ? (Object) cross(other).z() : cross(other);
            case "angle_to" ->
                StrictMath.atan2(
                        at.length == 2 ? cross(other).z() : cross(other).length(), dot(other));
            case "signed_angle_to" ->
                Math.copySign(
                        StrictMath.atan2(cross(other).length(), dot(other)),
                        cross(other).dot(spatial(a, 1)));
            case "angle_to_point" -> other.plus(this, -1).angle();
            case "project" -> other.withLength(dot(other.withLength(1)));
            case "slide" -> plus(other, -dot(other));
            case "bounce" -> plus(other, -2 * dot(other));
            case "reflect" -> plus(other, -2 * dot(other)).times(-1);
            case "is_equal_approx" -> distance(other) < 1e-5;
            default -> null;
        };
    }

    /** Applies a global function to each number, with the arguments' numbers of the same axis. */
    private Vec eachAxis(String name, Arguments a) {
        Vec result = copy();
        Vec second = from(a.context(), a.get(0));
        Vec third = from(a.context(), a.get(1));
        for (int i = 0; i < at.length; i++) {
            Object value = GdMath.function(name, Arguments.of(a.context(), at[i], second.at[i], third.at[i]));
            result.at[i] = value instanceof Number number ? number.doubleValue() : at[i];
        }
        return result;
    }
}
