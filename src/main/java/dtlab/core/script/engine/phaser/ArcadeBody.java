package dtlab.core.script.engine.phaser;

import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Guesses;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** A body of Arcade physics. Its step follows {@code World.computeVelocity}, with the drag of each axis on its own. */
final class ArcadeBody extends ScriptObject {
    private static final double MOST_VELOCITY = 10_000;

    private final ArcadeWorld world;
    private final GameObject owner;
    private final Vec velocity = new PhaserVector(0, 0);
    private final Vec acceleration = new PhaserVector(0, 0);
    private final Vec drag = new PhaserVector(0, 0);
    private final Vec gravity = new PhaserVector(0, 0);
    private final Vec maxVelocity = new PhaserVector(MOST_VELOCITY, MOST_VELOCITY);

    /** The height of its floor: where it is at its first step. */
    private double floor = Double.NaN;

    private boolean asksForFloor;

    /** {@code touching} and {@code blocked}. */
    private final class Contacts extends ScriptObject {
        @Override
        public Object property(ScriptContext context, String side) {
            return side.equals("down") ? isOnFloor(context) : context.guesses().happens("touching." + side);
        }
    }

    ArcadeBody(ArcadeWorld world, GameObject owner) {
        this.world = world;
        this.owner = owner;
        with("velocity", velocity);
    }

    private double number(String name) {
        return field(name) instanceof Double value ? value : 0;
    }

    private boolean isOnFloor(ScriptContext context) {
        asksForFloor = true;
        return context.guesses().decide(Guesses.FLOOR, true) && !(owner.number("y") < floor);
    }

    void step(ScriptContext context) {
        if (!GameObject.isActive(owner) || Boolean.FALSE.equals(field("moves"))) {
            return;
        }
        double dt = context.clock().step();
        boolean falls = !Boolean.FALSE.equals(field("allowGravity"));
        floor = Double.isNaN(floor) ? owner.number("y") : floor;
        for (int axis = 0; axis < 2; axis++) {
            double speed = velocity.at[axis] + (falls ? world.gravity.at[axis] + gravity.at[axis] : 0) * dt;
            if (acceleration.at[axis] != 0) {
                speed += acceleration.at[axis] * dt;
            } else if (drag.at[axis] != 0) {
                speed = Boolean.TRUE.equals(field("useDamping"))
                        ? speed * StrictMath.pow(drag.at[axis], dt)
                        : CommonMath.toward(speed, 0, drag.at[axis] * dt);
            }
            velocity.at[axis] = CommonMath.clamp(speed, -maxVelocity.at[axis], maxVelocity.at[axis]);
        }
        if (number("maxSpeed") > 0) {
            velocity.set(velocity.limited(number("maxSpeed")));
        }
        if (velocity.x() != 0 || velocity.y() != 0) {
            move(context, dt, falls && world.gravity.y() + gravity.y() > 0);
        }
        if (number("angularVelocity") != 0 || number("angularAcceleration") != 0) {
            with("angularVelocity", number("angularVelocity") + number("angularAcceleration") * dt);
            owner.turn(number("angularVelocity") * dt);
        }
    }

    private void move(ScriptContext context, double dt, boolean hasWeight) {
        double y = owner.number("y") + velocity.y() * dt;
        if (hasWeight
                && y > floor
                && (asksForFloor || world.hasColliders)
                && context.guesses().decide(Guesses.FLOOR, true)) {
            y = floor;
            velocity.at[1] = 0;
        }
        owner.with("x", owner.number("x") + velocity.x() * dt).with("y", y);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "acceleration" -> acceleration;
            case "drag" -> drag;
            case "gravity" -> gravity;
            case "maxVelocity" -> maxVelocity;
            case "touching", "blocked" -> with(name, new Contacts()).field(name);
            case "x", "y", "width", "height" -> context.get(owner, name);
            case "position", "center" -> owner;
            case "speed" -> velocity.length();
            case "angularVelocity", "angularAcceleration" -> 0.0;
            default -> null;
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        if (name.equals("velocity")) {
            velocity.set(velocity.from(context, value));
            return true;
        }
        return (name.equals("x") || name.equals("y")) && owner.setProperty(context, name, value);
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        switch (name) {
            case "onFloor" -> {
                return isOnFloor(a.context());
            }
            case "reset", "stop" -> {
                velocity.set(velocity.times(0));
                if (a.has(1)) {
                    Setters.apply(owner, "setPosition", a);
                }
            }
            default -> {
                if (!Setters.apply(this, name, a) && !name.startsWith("set")) {
                    return null;
                }
            }
        }
        return this;
    }
}
