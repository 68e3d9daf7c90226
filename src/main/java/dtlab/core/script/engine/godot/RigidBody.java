package dtlab.core.script.engine.godot;

import dtlab.core.script.frame.GameClock;
import dtlab.core.script.language.gdscript.GdVector;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node as a rigid body. An impulse changes its velocity at once, a force acts for the next physics tick only, and a
 * constant force (version 3's {@code add_force}) stays until it is cleared, as the class reference of
 * {@code RigidBody2D} says. It has no gravity and touches nothing, since those are the same at any frame rate.
 */
final class RigidBody extends ScriptObject {
    /** Motion along the axes, or about them. */
    private static final class Motion {
        final Vec velocity = new GdVector(0, 0, 0);
        /** What the forces for the next tick will add to the velocity in a second; and those that stay. */
        final Vec pending = new GdVector(0, 0, 0);

        final Vec constant = new GdVector(0, 0, 0);
        double damping;

        void step(double dt) {
            velocity.set(velocity.times(Math.max(0, 1 - damping * dt)).plus(pending.plus(constant, 1), dt));
            pending.set(pending.times(0));
        }
    }

    private final GodotModel model;
    private final GodotPose pose;
    private final Motion linear = new Motion();
    private final Motion angular = new Motion();
    private double mass = 1;
    /** Set when the script first uses the node as a rigid body. */
    private @Nullable GameClock clock;

    private boolean isSpatial;

    RigidBody(GodotModel model, GodotPose pose) {
        this.model = model;
        this.pose = pose;
    }

    private void wake(ScriptContext context) {
        if (clock == null) {
            clock = context.clock();
            isSpatial = pose.isSpatial(context);
            model.simulate(this);
        }
    }

    void step(ScriptContext context) {
        double dt = context.clock().step();
        linear.step(dt);
        angular.step(dt);
        pose.move(context, linear.velocity.times(dt));
        if (angular.velocity.length() > 0) {
            pose.turn(context, angular.velocity.times(dt));
        }
    }

    /** As the script sees a vector: in 2D it has two numbers, and a turn is one. Setting one of them sets the body's. */
    private Object view(Vec held, boolean isTurn) {
        if (isSpatial || isTurn) {
            return isSpatial ? held : (Object) held.z();
        }
        return new GdVector(held.x(), held.y()) {
            @Override
            public boolean setProperty(ScriptContext context, String axis, Object value) {
                return held.setProperty(context, axis, value);
            }
        };
    }

    private Vec vector(ScriptContext context, Object value, boolean isTurn) {
        Vec given = linear.velocity.from(context, value);
        return isSpatial ? given : isTurn ? given.like(0, 0, given.x()) : given.like(given.x(), given.y(), 0);
    }

    private @Nullable Vec held(String name) {
        return switch (name) {
            case "linear_velocity" -> linear.velocity;
            case "angular_velocity" -> angular.velocity;
            case "applied_force", "constant_force" -> linear.constant;
            case "applied_torque", "constant_torque" -> angular.constant;
            default -> null;
        };
    }

    private static boolean isTurn(String name) {
        return name.startsWith("angular") || name.contains("torque");
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        Vec held = held(name);
        if (held == null) {
            return name.equals("mass") ? (Object) mass : null;
        }
        wake(context);
        return view(name.endsWith("velocity") ? held : held.times(mass), isTurn(name));
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        Vec held = held(name);
        if (held != null) {
            wake(context);
            held.set(vector(context, value, isTurn(name)).times(name.endsWith("velocity") ? 1 : 1 / mass));
        } else if (name.equals("linear_damp") || name.equals("angular_damp")) {
            (isTurn(name) ? angular : linear).damping = Math.max(0, context.number(value));
        } else if (name.equals("mass") && context.number(value) > 0) {
            mass = context.number(value);
        }
        return held != null || name.equals("mass");
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        Motion motion = isTurn(name) ? angular : linear;
        ScriptContext context = a.context();
        Vec target = switch (name) {
            case "apply_impulse", "apply_central_impulse", "apply_torque_impulse" -> motion.velocity;
            case "apply_force", "apply_central_force", "apply_torque" -> motion.pending;
            // In version 3 these last in 2D, and act for one tick in 3D.
            case "add_force", "add_central_force", "add_torque" ->
                pose.isSpatial(context) ? motion.pending : motion.constant;
            case "add_constant_force", "add_constant_central_force", "add_constant_torque" -> motion.constant;
            default -> null;
        };
        if (target == null) {
            return null;
        }
        wake(context);
        // The versions disagree on whether the push or the point that it acts on comes first. The push is the longer.
        Vec first = vector(context, a.get(0), isTurn(name));
        Vec second = vector(context, a.get(1), isTurn(name));
        target.set(target.plus(second.length() > first.length() ? second : first, 1 / mass));
        return Nil.NIL;
    }

    @Override
    public List<String> parts() {
        return clock == null ? List.of() : List.of("linear_velocity", "angular_velocity", "constant_force");
    }

    /** A velocity includes what the pending force is about to add. */
    @Override
    public @Nullable Object part(String name) {
        Vec held = held(name);
        if (held == null || clock == null) {
            return null;
        }
        Vec pending = (isTurn(name) ? angular : linear).pending;
        return view(name.endsWith("velocity") ? held.plus(pending, clock.step()) : held.times(mass), isTurn(name));
    }
}
