package dtlab.core.script.language.gdscript;

import dtlab.core.script.library.Quaternions;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code Basis} or a {@code Quaternion}: a rotation without scale. It is held as Euler angles, which may be a node's own. */
public final class GdBasis extends ScriptObject {
    private final Vec angles;

    public GdBasis(Vec angles) {
        this.angles = angles;
    }

    private static GdBasis ofQuaternion(Vec quaternion) {
        return new GdBasis(new GdVector(Quaternions.euler(quaternion).at));
    }

    /** From another, from Euler angles, from an axis and an angle, from three axes, or from a quaternion's numbers. */
    static GdBasis of(Arguments a) {
        if (a.get(0) instanceof GdBasis other) {
            return other.stored();
        }
        return switch (a.size()) {
            case 2 -> about(GdVector.spatial(a, 0), a.number(1));
            case 3 -> {
                GdBasis level = facing(GdVector.spatial(a, 2).times(-1));
                level.angles.at[2] = StrictMath.atan2(
                        GdVector.spatial(a, 0).y(), GdVector.spatial(a, 1).y());
                yield level;
            }
            case 4 -> ofQuaternion(new Vec(a.number(0), a.number(1), a.number(2), a.number(3)).withLength(1));
            default -> new GdBasis(GdVector.spatial(a, 0));
        };
    }

    static GdBasis about(Vec axis, double angle) {
        return ofQuaternion(Quaternions.about(axis, angle));
    }

    /** In 2D a node faces along its x axis, and in 3D against its z axis. */
    public static GdBasis facing(Vec way) {
        return new GdBasis(
                way.at.length == 2
                        ? new GdVector(0, 0, way.angle())
                        : new GdVector(
                                StrictMath.atan2(way.y(), StrictMath.hypot(way.x(), way.z())),
                                StrictMath.atan2(0 - way.x(), 0 - way.z()),
                                0));
    }

    private Vec quaternion() {
        return Quaternions.ofEuler(angles);
    }

    /** The angle in 2D. */
    double roll() {
        return angles.z();
    }

    public void set(GdBasis other) {
        angles.set(other.angles);
    }

    public Vec apply(Vec vector) {
        return vector.at.length == 2 ? vector.rotated(roll()) : Quaternions.rotate(quaternion(), vector);
    }

    GdBasis times(GdBasis other) {
        return ofQuaternion(Quaternions.product(quaternion(), other.quaternion()));
    }

    GdBasis inverse() {
        return ofQuaternion(Quaternions.inverse(quaternion()));
    }

    GdBasis slerp(GdBasis target, double share) {
        return ofQuaternion(Quaternions.slerp(quaternion(), target.quaternion(), share));
    }

    @Override
    public GdBasis stored() {
        return new GdBasis(angles.copy());
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return angles.part(name) == null
                ? null
                : element(context, (long) angles.axes().indexOf(name));
    }

    /** One of its three axes. */
    @Override
    public @Nullable Object element(ScriptContext context, Object key) {
        var axis = new GdVector(0, 0, 0);
        return axis.setElement(context, key, 1.0) ? apply(axis) : null;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (name) {
            case "xform" -> apply(GdVector.spatial(a, 0));
            case "xform_inv" -> inverse().apply(GdVector.spatial(a, 0));
            case "inverse", "transposed" -> inverse();
            case "get_euler" -> angles.copy();
            case "rotated" -> about(GdVector.spatial(a, 0), a.number(1)).times(this);
            case "slerp", "slerpni" -> a.get(0) instanceof GdBasis target ? slerp(target, a.number(1)) : stored();
            case "orthonormalized", "normalized", "scaled", "get_rotation_quaternion", "get_rotation_quat" -> stored();
            default -> null;
        };
    }

    /** A vector on the left is turned back. */
    @Override
    public @Nullable Object operate(ScriptContext context, Operator operator, Object other, boolean reversed) {
        if (operator != Operator.MULTIPLY) {
            return null;
        }
        return other instanceof GdBasis second
                ? times(second)
                : (reversed ? inverse() : this).apply(new GdVector(0, 0, 0).from(context, other));
    }

    @Override
    public List<String> parts() {
        return angles.parts();
    }

    @Override
    public @Nullable Object part(String name) {
        return angles.part(name);
    }
}
