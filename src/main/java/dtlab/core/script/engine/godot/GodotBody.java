package dtlab.core.script.engine.godot;

import dtlab.core.script.language.gdscript.GdScript;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Guesses;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A node as a character or kinematic body. {@code move_and_slide} takes a velocity and multiplies it by the length of the
 * tick, or of the frame if it is called from one; {@code move_and_collide} takes a distance
 * ({@code CharacterBody2D::move_and_slide} and {@code KinematicBody2D::move_and_slide} in Godot's source). Its host is its {@link RigidBody}.
 */
final class GodotBody extends ScriptObject {
    private static final double TOUCHING = 1e-9;

    private final GodotPose pose;
    private final String type;
    /** The height at which it first moved. It is a floor only for a script that asks about one. */
    private double floor = Double.NaN;

    private @Nullable Boolean asksAboutFloor;

    GodotBody(GodotModel model, GodotPose pose, String type) {
        this.pose = pose;
        this.type = type;
        host(new RigidBody(model, pose));
    }

    /** A character body starts at rest. Any other node's velocity comes from a script that is not here. */
    private Vec velocity(ScriptContext context) {
        if (field("velocity") instanceof Vec known) {
            return known;
        }
        Vec first = GodotGuesses.place("velocity", pose.isSpatial(context));
        if (type.startsWith("CharacterBody") || type.equals(GdScript.ANY_NODE)) {
            first = first.times(0);
        } else {
            context.guesses().assume("velocity", first.copy());
        }
        with("velocity", first);
        return first;
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return name.equals("velocity") ? velocity(context) : null;
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        if (name.equals("velocity")) {
            velocity(context).set(velocity(context).from(context, value));
        }
        return name.equals("velocity");
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        Guesses guesses = context.guesses();
        return switch (name) {
            case "move_and_slide", "move_and_slide_with_snap" -> {
                // Version 3 is given the velocity and returns what is left of it.
                Vec velocity = a.has(0) ? pose.position(context).from(context, a.get(0)) : velocity(context);
                boolean lands = move(context, velocity.times(context.clock().dt()));
                velocity.at[1] = lands ? 0 : velocity.y();
                yield a.has(0) ? velocity : (Object) lands;
            }
            case "move_and_collide" -> {
                move(context, pose.position(context).from(context, a.get(0)));
                yield collision(guesses);
            }
            case "get_last_slide_collision" -> collision(guesses);
            case "get_slide_count", "get_slide_collision_count" -> guesses.happens("collision") ? 1L : 0L;
            case "is_on_floor", "is_on_floor_only" -> hasFloor(context) && depth(context) >= -TOUCHING;
            case "is_on_wall", "is_on_wall_only" -> guesses.decide("wall", false);
            case "is_on_ceiling", "is_on_ceiling_only" -> guesses.happens("ceiling");
            case "get_gravity" -> GodotServices.gravity(pose.isSpatial(context));
            case "get_real_velocity" -> velocity(context).copy();
            default -> null;
        };
    }

    private static Object collision(Guesses guesses) {
        return guesses.happens("collision") ? guesses.standIn("collision", "") : Nil.NIL;
    }

    private boolean hasFloor(ScriptContext context) {
        if (asksAboutFloor == null) {
            asksAboutFloor = context.tree()
                    .has(node ->
                            node instanceof Expression named && named.lastName().startsWith("is_on_floor"));
        }
        return asksAboutFloor && context.guesses().decide(Guesses.FLOOR, true);
    }

    /** How far it is below the floor. In 2D, y points down. */
    private double depth(ScriptContext context) {
        double height = pose.position(context).y();
        floor = Double.isNaN(floor) ? height : floor;
        return pose.isSpatial(context) ? floor - height : height - floor;
    }

    /** Says whether the floor has stopped it. */
    private boolean move(ScriptContext context, Vec motion) {
        depth(context);
        pose.move(context, motion);
        boolean lands = depth(context) > 0 && hasFloor(context);
        if (lands) {
            pose.position(context).at[1] = floor;
        }
        return lands;
    }
}
