package dtlab.core.script.engine.godot;

import dtlab.core.script.language.gdscript.GdColor;
import dtlab.core.script.language.gdscript.GdMath;
import dtlab.core.script.language.gdscript.GdVector;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** What a stand-in is likely to be in a Godot game: a node, a vector or a scene. */
final class GodotGuesses {
    private final GodotModel model;

    GodotGuesses(GodotModel model) {
        this.model = model;
    }

    /** Whether a class or a member of this name exists only in 3D. */
    static boolean isSpatial(String name) {
        return switch (name) {
            case "Spatial",
                    "KinematicBody",
                    "RigidBody",
                    "StaticBody",
                    "Area",
                    "Camera",
                    "MeshInstance",
                    "SpringArm",
                    "Vector3",
                    "translation",
                    "basis",
                    "rotate_x",
                    "rotate_y",
                    "rotate_z",
                    "z" -> true;
            default -> name.endsWith("3D");
        };
    }

    private static boolean isNode(String type) {
        return switch (type) {
            case "Node",
                    "Timer",
                    "Tween",
                    "Control",
                    "Label",
                    "Sprite",
                    "AnimatedSprite",
                    "ColorRect",
                    "TextureRect",
                    "Spatial",
                    "KinematicBody",
                    "RigidBody",
                    "Camera",
                    "MeshInstance",
                    "ParallaxBackground",
                    "ParallaxLayer" -> true;
            default ->
                (type.endsWith("2D") || type.endsWith("3D"))
                        && !NameHints.has(type, "transform texture curve collision");
        };
    }

    /** A place that differs with the name: a few hundred pixels or a few metres from the origin. */
    static Vec place(String name, boolean isSpatial) {
        double spread = Math.floorMod(name.hashCode(), 19);
        return isSpatial
                ? new GdVector(3 + spread / 4, 1 + spread % 3, -8 + spread % 5)
                : new GdVector(160 + 12 * spread, 90 + 20 * (spread % 7));
    }

    /** An angle in radians that differs with the name. */
    static double heading(String name) {
        return 0.3 + Math.floorMod(name.hashCode(), 7) / 10.0;
    }

    /** Where the pointer rests. */
    static Vec mouse(ScriptContext context) {
        var place = new GdVector(400, 250);
        context.guesses().assume("get_global_mouse_position()", place.copy());
        return place;
    }

    @Nullable
    Object value(ScriptContext context, StandIn unknown, String type) {
        if (isNode(type)) {
            return new GodotNode(model, type, unknown.path(), null);
        } else if (type.startsWith("Vector")) {
            return vector(unknown, type.contains("3"));
        } else if (!type.isEmpty()) {
            return type.equals("Color") ? new GdColor(0.5, 0.5, 0.5, 1) : null;
        }
        String name = unknown.name();
        String last = name.substring(name.lastIndexOf('_') + 1);
        return switch (last) {
            case "normal" ->
                NameHints.has(unknown.path(), "get colli hit result")
                        ? GodotServices.gravity(model.isSpatial(context)).withLength(-1)
                        : null;
            case "position", "pos", "origin", "translation", "point", "velocity", "direction" ->
                name.startsWith("is_") || name.startsWith("has_")
                        ? null
                        : vector(unknown, !name.contains("mouse") && model.isSpatial(context));
            case "size" -> NameHints.has(unknown.path(), "viewport window screen") ? GodotServices.window() : null;
            case "transform", "basis" -> context.get(new GodotNode(model, "", unknown.path(), null), last);
            case "modulate" -> new GdColor(1, 1, 1, 1);
            case "scale" ->
                name.equals("scale") ? (model.isSpatial(context) ? new GdVector(1, 1, 1) : new GdVector(1, 1)) : null;
            default -> null;
        };
    }

    private static Vec vector(StandIn unknown, boolean isSpatial) {

        Vec place = place(unknown.path(), isSpatial);
        return NameHints.has(unknown.name(), "dir axis") ? place.withLength(1) : place;
    }

    @Nullable
    Object call(StandIn receiver, String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "new" -> isNode(receiver.name()) ? new GodotNode(model, receiver.name(), "", null) : null;
            case "instance", "instantiate" -> {
                model.countSpawn();
                context.allocate(8, 0);
                yield new GodotNode(model, "", "", null).with("name", receiver.name());
            }
            case "get_node", "get_node_or_null" -> model.tree.node(context, receiver.path() + "/" + a.text(0));
            case "get_tree" -> model.tree;
            case "create_tween" -> new GodotTween();
            case "get_noise_1d", "get_noise_2d", "get_noise_3d" ->
                2 * CommonMath.noise(a.number(0) / 50, a.number(1) / 50) - 1;
            case "translate",
                    "global_translate",
                    "rotate",
                    "rotate_x",
                    "rotate_y",
                    "rotate_z",
                    "move_and_slide",
                    "move_and_collide",
                    "is_on_floor",
                    "apply_force",
                    "apply_central_force",
                    "apply_impulse",
                    "apply_central_impulse",
                    "add_central_force",
                    "add_force" -> asNode(receiver, name, a);
            default -> GdMath.chance(name, a);
        };
    }

    /** A stand-in that is moved as a node is gets one, which takes on its velocity for the call. */
    private @Nullable Object asNode(StandIn receiver, String name, Arguments a) {
        ScriptContext context = a.context();
        Object node = receiver.fields().computeIfAbsent("node", key -> new GodotNode(model, "", receiver.path(), null));
        boolean slides = name.equals("move_and_slide") && a.size() == 0;
        if (slides) {
            context.set(node, "velocity", context.get(receiver, "velocity"));
        }
        Object result = node instanceof GodotNode known ? known.callOnPose(name, a) : null;
        if (slides) {
            context.set(receiver, "velocity", context.get(node, "velocity"));
        }
        return result;
    }
}
