package dtlab.core.script.language.gdscript;

import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code Transform2D} or {@code Transform3D}, without scale. A node's own shares that node's angles and position. */
public final class GdTransform extends ScriptObject {
    private final GdBasis basis;
    private final Vec origin;

    public GdTransform(GdBasis basis, Vec origin) {
        this.basis = basis;
        this.origin = origin;
    }

    /** From another, or from a basis (in 2D an angle) and an origin. */
    static GdTransform of(boolean isFlat, Arguments a) {
        if (a.get(0) instanceof GdTransform other) {
            return other.stored();
        }
        Vec origin = GdVector.zero(isFlat ? "2" : "3").from(a.context(), a.get(Math.max(1, a.size() - 1)));
        return new GdTransform(
                a.get(0) instanceof GdBasis given
                        ? given.stored()
                        : new GdBasis(new GdVector(0, 0, a.get(0) instanceof Number ? a.number(0) : 0)),
                origin);
    }

    public void set(GdTransform other) {
        basis.set(other.basis);
        origin.set(other.origin);
    }

    public Vec apply(Vec point) {
        return basis.apply(point).plus(origin, 1);
    }

    public GdTransform inverse() {
        GdBasis back = basis.inverse();
        return new GdTransform(back, back.apply(origin).times(-1));
    }

    @Override
    public GdTransform stored() {
        return new GdTransform(basis.stored(), origin.copy());
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "x" -> basis.apply(new GdVector(1, 0));
            case "y" -> basis.apply(new GdVector(0, 1));
            default -> part(name);
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        if (name.equals("origin")) {
            origin.set(origin.from(context, value));
        } else if (name.equals("basis") && value instanceof GdBasis other) {
            basis.set(other);
        }
        return true;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        Vec given = origin.from(a.context(), a.get(0) instanceof Vec vector ? vector : 0.0);
        return switch (name) {
            case "get_origin" -> origin.copy();
            case "get_rotation" -> basis.roll();
            case "xform" -> apply(given);
            case "basis_xform" -> basis.apply(given);
            case "inverse", "affine_inverse" -> inverse();
            case "orthonormalized", "scaled" -> stored();
            case "translated" -> new GdTransform(basis.stored(), origin.plus(given, 1));
            case "translated_local" -> new GdTransform(basis.stored(), apply(given));
            case "rotated", "rotated_local" -> {
                GdBasis turn =
                        GdBasis.about(a.size() > 1 ? given : new Vec(0, 0, 1), a.number(Math.max(0, a.size() - 1)));
                yield name.equals("rotated")
                        ? new GdTransform(turn.times(basis), turn.apply(origin))
                        : new GdTransform(basis.times(turn), origin.copy());
            }
            case "looking_at" -> new GdTransform(GdBasis.facing(given.plus(origin, -1)), origin.copy());
            case "interpolate_with" ->
                a.get(0) instanceof GdTransform target
                        ? new GdTransform(
                                basis.slerp(target.basis, a.number(1)), origin.lerp(target.origin, a.number(1)))
                        : stored();
            default -> null;
        };
    }

    @Override
    public @Nullable Object operate(ScriptContext context, Operator operator, Object other, boolean reversed) {
        if (operator != Operator.MULTIPLY) {
            return null;
        }
        return other instanceof GdTransform second
                ? new GdTransform(basis.times(second.basis), apply(second.origin))
                : (reversed ? inverse() : this).apply(origin.from(context, other));
    }

    @Override
    public List<String> parts() {
        return List.of("origin", "basis");
    }

    @Override
    public @Nullable Object part(String name) {
        return name.equals("origin") ? origin : name.equals("basis") ? basis : null;
    }
}
