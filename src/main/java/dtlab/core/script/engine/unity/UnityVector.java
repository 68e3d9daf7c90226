package dtlab.core.script.engine.unity;

import dtlab.core.script.language.csharp.StructVector;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** {@code Vector2}, {@code Vector3} or {@code Vector4}, by its size. */
final class UnityVector extends StructVector {
    /** Vectors that are closer than this are equal. */
    private static final double NEAR = 1e-5;

    UnityVector(double... numbers) {
        super(numbers);
    }

    static UnityVector zero(int size) {
        return new UnityVector(new double[size]);
    }

    /** Any value as a new {@code Vector3}. */
    static Vec of(ScriptContext context, Object value) {
        return zero(3).from(context, value);
    }

    /** The first argument if it is a vector, and else the first three as one. */
    static Vec leading(Arguments a) {
        boolean isWhole =
                a.get(0) instanceof Vec || (a.get(0) instanceof ScriptObject && !(a.get(1) instanceof Number));
        return isWhole || a.size() == 1
                ? of(a.context(), a.get(0))
                : new UnityVector(a.number(0), a.number(1), a.get(2) instanceof String ? 0 : a.number(2));
    }

    /** The size of a vector type; 0 for any other. */
    static int sizeOf(String type) {
        return switch (type) {
            case "Vector2", "Vector2Int", "float2" -> 2;
            case "Vector3", "Vector3Int", "float3" -> 3;
            case "Vector4" -> 4;
            default -> 0;
        };
    }

    @Override
    public Vec like(double... numbers) {
        return new UnityVector(numbers);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "magnitude" -> length();
            case "sqrMagnitude" -> dot(this);
            case "normalized" -> withLength(length() > NEAR ? 1 : 0);
            default -> super.property(context, name);
        };
    }

    /** A static member of this one's type, such as {@code up}. */
    @Nullable
    Vec constant(String name) {
        Vec value = switch (name) {
            case "zero" -> this;
            case "one" -> new UnityVector(1, 1, 1, 1);
            case "right" -> new UnityVector(1, 0, 0);
            case "left" -> new UnityVector(-1, 0, 0);
            case "up" -> new UnityVector(0, 1, 0);
            case "down" -> new UnityVector(0, -1, 0);
            case "forward" -> new UnityVector(0, 0, 1);
            case "back" -> new UnityVector(0, 0, -1);
            default -> null;
        };
        return value == null ? null : copy().set(value);
    }

    @Override
    public @Nullable Object operate(ScriptContext context, Operator operator, Object other, boolean reversed) {
        return operator == Operator.EQUAL && other instanceof Vec second
                ? (Object) (distance(second) < NEAR)
                : super.operate(context, operator, other, reversed);
    }

    @Override
    public @Nullable Object function(String name, Arguments a) {
        Vec first = from(a.context(), a.get(0));
        Vec second = from(a.context(), a.get(1));
        return switch (name) {
            case "Lerp" -> first.lerp(second, Mathf.clamp01(a.number(2)));
            case "MoveTowards" -> first.toward(second, a.number(2));
            case "SmoothDamp" -> Mathf.smoothDamp(first, second, a);
            case "ClampMagnitude" -> first.limited(a.number(1));
            case "Magnitude", "SqrMagnitude" -> first.call(name, a);
            case "Angle" -> Math.toDegrees(angle(first, second));
            case "SignedAngle" -> {
                double side = at.length == 2
                        ? first.cross(second).z()
                        : first.cross(second).dot(from(a.context(), a.get(2)));
                yield Math.toDegrees(angle(first, second)) * (side < 0 ? -1 : 1);
            }
            case "Perpendicular" -> like(-first.y(), first.x());
            case "Project" -> along(first, second);
            case "ProjectOnPlane" -> first.plus(along(first, second), -1);
            case "Slerp", "SlerpUnclamped" -> {
                double share = name.equals("Slerp") ? Mathf.clamp01(a.number(2)) : a.number(2);
                double length = first.length() + (second.length() - first.length()) * share;
                yield first.length() * second.length() == 0
                        ? first.lerp(second, share)
                        : turned(first, second, share * angle(first, second)).withLength(length);
            }
            case "RotateTowards" ->
                turned(first, second, Math.min(a.number(2), angle(first, second)))
                        .withLength(CommonMath.toward(first.length(), second.length(), a.number(3)));
            default -> super.function(name, a);
        };
    }

    /** In radians. */
    static double angle(Vec first, Vec second) {
        return StrictMath.atan2(first.cross(second).length(), first.dot(second));
    }

    /** An axis about which one direction turns into another. */
    static Vec axisBetween(Vec from, Vec to) {
        Vec axis = from.cross(to);
        return axis.length() > 1e-12
                ? axis
                : from.x() == 0 && from.z() == 0 ? new UnityVector(0, 0, 1) : new UnityVector(0, 1, 0);
    }

    private static Vec turned(Vec from, Vec to, double radians) {
        return Quaternion.about(axisBetween(from, to), Math.toDegrees(radians)).turn(from);
    }

    private static Vec along(Vec vector, Vec direction) {
        Vec unit = direction.withLength(1);
        return unit.times(vector.dot(unit));
    }
}
