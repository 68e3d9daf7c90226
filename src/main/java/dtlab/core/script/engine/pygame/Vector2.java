package dtlab.core.script.engine.pygame;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.Vec;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code pygame.math.Vector2}, and {@code Vector3} with a third number. It is shared and mutable, and its angles are in degrees. */
final class Vector2 extends Vec {
    private static final String IN_PLACE = "_ip";

    Vector2(double... numbers) {
        super(numbers);
    }

    /** Of a pair, a vector or a stand-in; or of one number, for both axes. */
    static Vec of(ScriptContext context, Object value) {
        return new Vector2(0, 0).from(context, value);
    }

    /** Of two arguments, or of one. */
    static Vec of(Arguments a) {
        ScriptContext context = a.context();
        if (a.size() == 0) {
            return new Vector2(
                    context.number(a.named().getOrDefault("x", 0L)),
                    context.number(a.named().getOrDefault("y", 0L)));
        }
        return a.size() > 1 ? new Vector2(a.number(0), a.number(1)) : of(context, a.get(0));
    }

    @Override
    public Vec like(double... numbers) {
        return new Vector2(numbers);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return name.equals("xy") ? new Vector2(x(), y()) : super.property(context, name);
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        if (name.equals("xy")) {
            set(of(context, value));
        }
        return name.equals("xy") || super.setProperty(context, name, value);
    }

    /** The product of two vectors is their dot product. */
    @Override
    public @Nullable Object operate(ScriptContext context, Operator operator, Object other, boolean reversed) {
        if (operator == Operator.MULTIPLY && other instanceof Vec second) {
            return dot(second);
        } else if (operator == Operator.FLOOR_DIVIDE && !reversed) {
            return like(Arrays.stream(at)
                    .map(number -> Math.floor(number / context.number(other)))
                    .toArray());
        }
        return super.operate(context, operator, other, reversed);
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        boolean changes = name.endsWith(IN_PLACE)
                || name.equals("update")
                || name.equals("scale_to_length")
                || name.equals("from_polar")
                || name.equals(Expression.Function.CONSTRUCTOR);
        Object result =
                result(name.endsWith(IN_PLACE) ? name.substring(0, name.length() - IN_PLACE.length()) : name, a);
        if (changes && result instanceof Vec next) {
            set(next);
            return Nil.NIL;
        }
        return result;
    }

    private @Nullable Object result(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "length", "magnitude" -> length();
            case "length_squared", "magnitude_squared" -> dot(this);
            case "copy" -> copy();
            case "normalize" -> withLength(1);
            case "scale_to_length" -> withLength(a.number(0));
            case "clamp_magnitude" ->
                a.has(1) ? withLength(CommonMath.clamp(length(), a.number(0), a.number(1))) : limited(a.number(0));
            case "rotate" -> rotated(Math.toRadians(a.number(0)));
            case "rotate_rad" -> rotated(a.number(0));
            case "update", Expression.Function.CONSTRUCTOR -> of(a);
            case "as_polar" -> CommonLists.listOf(context, List.of(length(), Math.toDegrees(angle())));
            case "from_polar" -> new Vector2(of(a).x(), 0).rotated(Math.toRadians(of(a).y()));
            case "elementwise" -> elementwise();
            default -> withAnother(name, a);
        };
    }

    private @Nullable Object withAnother(String name, Arguments a) {
        Vec other = from(a.context(), a.get(0));
        return switch (name) {
            case "dot" -> dot(other);
            case "cross" -> at.length > 2 ? cross(other) : (Object) cross(other).z();
            case "distance_to" -> distance(other);
            case "distance_squared_to" -> distance(other) * distance(other);
            case "angle_to" -> Math.toDegrees(other.angle() - angle());
            case "lerp", "slerp" -> lerp(other, a.number(1));
            case "move_towards" -> toward(other, a.number(1));
            case "reflect" -> plus(other.withLength(1), -2 * dot(other.withLength(1)));
            case "project" -> other.withLength(dot(other.withLength(1)));
            default -> null;
        };
    }

    private Vec elementwise() {
        return new Vec(at.clone()) {
            @Override
            public Vec like(double... numbers) {
                return new Vector2(numbers);
            }
        };
    }
}
