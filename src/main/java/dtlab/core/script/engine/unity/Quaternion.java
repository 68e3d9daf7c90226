package dtlab.core.script.engine.unity;

import dtlab.core.script.language.csharp.StructVector;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.library.Quaternions;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** A rotation. Euler angles are in degrees, and turn about z, then x, then y, as Unity's reference says of {@code Quaternion.Euler}. */
final class Quaternion extends StructVector {
    Quaternion(double... numbers) {
        super(numbers);
    }

    static Quaternion identity() {
        return new Quaternion(0, 0, 0, 1);
    }

    /** Any value as a rotation of length 1. */
    static Quaternion of(ScriptContext context, Object value) {
        Vec numbers = identity().from(context, value);
        return numbers.length() > 0 ? new Quaternion(numbers.withLength(1).at) : identity();
    }

    static Quaternion about(Vec axis, double degrees) {
        return new Quaternion(Quaternions.about(axis, Math.toRadians(degrees)).at);
    }

    static Quaternion euler(Vec degrees) {
        return new Quaternion(Quaternions.ofEuler(degrees.times(Math.PI / 180)).at);
    }

    static Quaternion between(Vec from, Vec to) {
        return about(UnityVector.axisBetween(from, to), Math.toDegrees(UnityVector.angle(from, to)));
    }

    /** Points z along {@code forward}, with y as near to {@code up} as it can be. */
    static Quaternion looking(Vec forward, Vec up) {
        double yaw = Math.toDegrees(StrictMath.atan2(forward.x(), forward.z()));
        double level = Math.sqrt(forward.x() * forward.x() + forward.z() * forward.z());
        Quaternion aimed = euler(new UnityVector(Math.toDegrees(StrictMath.atan2(-forward.y(), level)), yaw, 0));
        Vec seen = aimed.inverse().turn(up);
        boolean isAlong = Math.abs(seen.x()) + Math.abs(seen.y()) < 1e-9;
        return isAlong
                ? aimed
                : aimed.after(about(new Vec(0, 0, 1), Math.toDegrees(StrictMath.atan2(-seen.x(), seen.y()))));
    }

    @Override
    public Vec like(double... numbers) {
        return new Quaternion(numbers);
    }

    private double w() {
        return get(3);
    }

    /** The product: the other rotation first, and then this one. */
    Quaternion after(Quaternion other) {
        return new Quaternion(Quaternions.product(this, other).at);
    }

    Quaternion inverse() {
        return new Quaternion(Quaternions.inverse(this).at);
    }

    /** A vector, turned by this rotation. */
    Vec turn(Vec vector) {
        return Quaternions.rotate(this, new UnityVector(vector.x(), vector.y(), vector.z()));
    }

    /** Each from 0 up to 360. */
    Vec eulerAngles() {
        Vec angles = Quaternions.euler(this);
        return new UnityVector(degrees(angles.x()), degrees(angles.y()), degrees(angles.z()));
    }

    /** Rounded, so that a hair below 0 does not become 360. */
    private static double degrees(double radians) {
        return CommonMath.wrap(Math.rint(Math.toDegrees(radians) * 1e9) / 1e9, 0, 360);
    }

    /** In degrees, the short way round. */
    private double angleTo(Quaternion other) {
        Quaternion step = inverse().after(other);
        return Math.toDegrees(
                2 * StrictMath.atan2(new UnityVector(step.x(), step.y(), step.z()).length(), Math.abs(step.w())));
    }

    private Quaternion slerp(Quaternion target, double share) {
        return new Quaternion(Quaternions.slerp(this, target, share).at);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "eulerAngles" -> eulerAngles();
            case "normalized" -> of(context, this);
            default -> super.property(context, name);
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        if (name.equals("eulerAngles")) {
            set(euler(UnityVector.of(context, value)));
            return true;
        }
        return super.setProperty(context, name, value);
    }

    @Override
    public @Nullable Object operate(ScriptContext context, Operator operator, Object other, boolean reversed) {
        if (operator == Operator.EQUAL) {
            return other instanceof Quaternion second && dot(second) > 1 - 1e-6;
        }
        return operator != Operator.MULTIPLY
                ? null
                : other instanceof Quaternion second
                        ? after(second)
                        : reversed ? this : turn(UnityVector.of(context, other));
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        boolean isSetter = name.equals("SetLookRotation") || name.equals("SetFromToRotation");
        return isSetter && function(name.substring("Set".length()), a) instanceof Vec value
                ? set(value)
                : super.call(name, a);
    }

    @Override
    public @Nullable Object function(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "Euler" -> euler(UnityVector.leading(a));
            case "AngleAxis" -> about(UnityVector.of(context, a.get(1)), a.number(0));
            case "LookRotation" ->
                looking(
                        UnityVector.of(context, a.get(0)),
                        a.has(1) ? UnityVector.of(context, a.get(1)) : new UnityVector(0, 1, 0));
            case "FromToRotation" -> between(UnityVector.of(context, a.get(0)), UnityVector.of(context, a.get(1)));
            default -> of(context, a.get(0)).toward(name, of(context, a.get(1)), a);
        };
    }

    /** The static methods that take one rotation or two. */
    private @Nullable Object toward(String name, Quaternion target, Arguments a) {
        double share = name.endsWith("Unclamped") ? a.number(2) : Mathf.clamp01(a.number(2));
        return switch (name) {
            case "Inverse" -> inverse();
            case "Angle" -> angleTo(target);
            case "Slerp", "SlerpUnclamped" -> slerp(target, share);
            case "Lerp", "LerpUnclamped" ->
                lerp(target.times(dot(target) < 0 ? -1 : 1), share).withLength(1);
            case "RotateTowards" ->
                angleTo(target) <= a.number(2) ? target : slerp(target, a.number(2) / Math.max(1e-9, angleTo(target)));
            default -> super.function(name, a);
        };
    }
}
