package dtlab.core.script.engine.godot;

import dtlab.core.script.language.gdscript.GdBasis;
import dtlab.core.script.language.gdscript.GdTransform;
import dtlab.core.script.language.gdscript.GdVector;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A node's position, rotation and scale. Parents are not modelled, so global and local values are the same. Each is
 * a part under the first name that the script uses for it. Its host is its {@link GodotBody}.
 */
final class GodotPose extends ScriptObject {
    private enum Quantity {
        POSITION,
        ROTATION,
        SCALE
    }

    private final GodotModel model;
    private final String type;
    private final String path;
    private final Map<Quantity, String> shown = new EnumMap<>(Quantity.class);
    private Vec position = new GdVector();
    private Vec scale = new GdVector();
    /** Euler angles in radians. In 2D only z is used. */
    private final Vec angles = new GdVector(0, 0, 0);

    GodotPose(GodotModel model, String type, String path) {
        this.model = model;
        this.type = type;
        this.path = path;
        host(new GodotBody(model, this, type));
    }

    /** Chooses between 2D and 3D at the first use. A node of the scene stands and points elsewhere than the script's own. */
    boolean isSpatial(ScriptContext context) {
        if (position.at.length == 0) {
            String hint = type.isEmpty() ? path : type;
            boolean isSpatial = !hint.endsWith("2D") && (hint.endsWith("3D") || model.isSpatial(context));
            scale = isSpatial ? new GdVector(1, 1, 1) : new GdVector(1, 1);
            position = path.isEmpty() ? scale.times(0) : GodotGuesses.place(path, isSpatial);
            if (!path.isEmpty()) {
                angles.at[isSpatial ? 1 : 2] = GodotGuesses.heading(path);
            }
        }
        return position.at.length == 3;
    }

    private void use(ScriptContext context, Quantity quantity, String name) {
        isSpatial(context);
        if (shown.putIfAbsent(quantity, name) == null && quantity == Quantity.POSITION && !path.isEmpty()) {
            context.guesses().assume(path + "." + name, position.copy());
        }
    }

    /** The vector itself, to be changed in place. */
    Vec position(ScriptContext context) {
        use(context, Quantity.POSITION, "position");
        return position;
    }

    /** As {@link #position}. */
    Vec angles(ScriptContext context) {
        use(context, Quantity.ROTATION, "rotation");
        return angles;
    }

    private static @Nullable Quantity quantity(String name) {
        return switch (name) {
            case "position",
                    "global_position",
                    "translation",
                    "global_translation",
                    "rect_position",
                    "rect_global_position" -> Quantity.POSITION;
            case "rotation", "global_rotation", "rotation_degrees", "global_rotation_degrees", "rect_rotation" ->
                Quantity.ROTATION;
            case "scale", "global_scale", "rect_scale" -> Quantity.SCALE;
            default -> null;
        };
    }

    private static double unit(String rotation) {
        return rotation.endsWith("degrees") || rotation.equals("rect_rotation") ? Math.PI / 180 : 1;
    }

    private Object view(Quantity quantity, String name) {
        if (quantity != Quantity.ROTATION) {
            return quantity == Quantity.POSITION ? position : scale;
        } else if (position.at.length < 3) {
            return angles.z() / unit(name);
        }
        double unit = unit(name);
        // Setting one of its numbers turns the node.
        return new GdVector(angles.times(1 / unit).at) {
            @Override
            public boolean setProperty(ScriptContext context, String axis, Object value) {
                return angles.setProperty(context, axis, context.number(value) * unit);
            }
        };
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        Quantity quantity = quantity(name);
        if (quantity != null) {
            use(context, quantity, name);
            return view(quantity, name);
        }
        return switch (name) {
            case "transform", "global_transform" -> transform(context);
            case "basis", "global_basis", "quaternion" -> new GdBasis(angles(context));
            default -> null;
        };
    }

    private GdTransform transform(ScriptContext context) {
        return new GdTransform(new GdBasis(angles(context)), position(context));
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        Quantity quantity = quantity(name);
        Object held = property(context, name);
        if (quantity == Quantity.ROTATION) {
            angles.set((isSpatial(context) ? angles.from(context, value) : angles.like(0, 0, context.number(value)))
                    .times(unit(name)));
        } else if (held instanceof Vec vector) {
            vector.set(vector.from(context, value));
        } else if (held instanceof GdTransform transform && value instanceof GdTransform other) {
            transform.set(other);
        } else if (held instanceof GdBasis basis && value instanceof GdBasis other) {
            basis.set(other);
        }
        return held != null;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        switch (name) {
            case "translate", "global_translate", "translate_object_local" -> {
                Vec offset = position(context).from(context, a.get(0));
                // In 3D, translate goes along the node's own axes.
                boolean isLocal = isSpatial(context) && !name.startsWith("global");
                move(context, isLocal ? new GdBasis(angles).apply(offset) : offset);
            }
            case "move_local_x" -> move(context, new GdVector(a.number(0), 0).rotated(angles.z()));
            case "move_local_y" -> move(context, new GdVector(0, a.number(0)).rotated(angles.z()));
            case "rotate", "global_rotate", "rotate_object_local" ->
                turn(
                        context,
                        a.size() > 1 ? GdVector.spatial(a, 0).withLength(a.number(1)) : angles.like(0, 0, a.number(0)));
            case "rotate_x" -> turn(context, angles.like(a.number(0), 0, 0));
            case "rotate_y" -> turn(context, angles.like(0, a.number(0), 0));
            case "rotate_z" -> turn(context, angles.like(0, 0, a.number(0)));
            case "look_at" -> {
                Vec way = position(context).from(context, a.get(0)).plus(position, -1);
                new GdBasis(angles(context)).set(GdBasis.facing(way));
            }
            case "apply_scale", "scale_object_local" -> {
                use(context, Quantity.SCALE, "scale");
                setProperty(context, "scale", context.operate(Operator.MULTIPLY, scale, a.get(0)));
            }
            default -> {
                return query(name, a);
            }
        }
        return Nil.NIL;
    }

    private @Nullable Object query(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "to_global" -> transform(context).apply(position.from(context, a.get(0)));
            case "to_local" -> transform(context).inverse().apply(position.from(context, a.get(0)));
            case "get_angle_to" ->
                transform(context)
                        .inverse()
                        .apply(position.from(context, a.get(0)))
                        .angle();
            case "get_global_mouse_position" -> GodotGuesses.mouse(context);
            case "get_local_mouse_position" -> transform(context).inverse().apply(GodotGuesses.mouse(context));
            default -> null;
        };
    }

    void move(ScriptContext context, Vec offset) {
        position(context).set(position.plus(offset, 1));
    }

    /** Adds to the Euler angles. That is exact about one axis, and keeps the angles counting up past a whole turn. */
    void turn(ScriptContext context, Vec by) {
        angles(context).set(angles.plus(by, 1));
    }

    @Override
    public List<String> parts() {
        var names = new ArrayList<>(shown.values());
        names.addAll(super.parts());
        return names;
    }

    @Override
    public @Nullable Object part(String name) {
        Quantity quantity = quantity(name);
        return quantity == null ? super.part(name) : view(quantity, name);
    }
}
