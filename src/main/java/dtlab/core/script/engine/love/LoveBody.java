package dtlab.core.script.engine.love;

import dtlab.core.script.frame.GameClock;
import dtlab.core.script.language.lua.LuaSemantics;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.text.Names;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A body of {@code love.physics}, in pixels ({@code src/modules/physics/box2d/Body.cpp}). A force lasts for the world's next update,
 * and an impulse changes the velocity at once. The step is Box2D's, from {@code b2Island::Solve}.
 */
final class LoveBody extends ScriptObject {
    private static final List<String> PARTS = List.of("x", "y", "angle", "velocityX", "velocityY", "angularVelocity");
    private static final int X = 0;
    private static final int Y = 1;
    private static final int ANGLE = 2;

    /** Inertia is taken to be the mass times this many square pixels. */
    private static final double SPREAD = 200;

    private final GameClock clock;
    private final double[] position;
    private final double[] velocity = new double[3];
    /** What the pending forces and torque will cause. */
    private final double[] acceleration = new double[3];

    private final double[] damping = new double[3];
    private String type;
    private double mass;
    private double gravityScale = 1;
    private boolean isDestroyed;

    LoveBody(GameClock clock, double x, double y, String type) {
        this.clock = clock;
        this.type = type;
        position = new double[] {x, y, 0};
    }

    /** Adds a fixture's mass. */
    LoveBody weighing(double kilograms) {
        mass += kilograms;
        return this;
    }

    boolean isDestroyed() {
        return isDestroyed;
    }

    /** A body without fixtures weighs 1 kg. */
    private double mass() {
        return mass > 0 ? mass : 1;
    }

    void step(double dt, double gravityX, double gravityY) {
        for (int axis = X; axis <= ANGLE; axis++) {
            if (type.equals("dynamic")) {
                double gravity = gravityScale * (axis == X ? gravityX : axis == Y ? gravityY : 0);
                velocity[axis] = (velocity[axis] + (gravity + acceleration[axis]) * dt) / (1 + damping[axis] * dt);
            }
            position[axis] += type.equals("static") ? 0 : velocity[axis] * dt;
            acceleration[axis] = 0;
        }
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (name) {
            case "getX" -> position[X];
            case "getY" -> position[Y];
            case "getAngle" -> position[ANGLE];
            case "getPosition", "getWorldCenter" -> LuaSemantics.results(position[X], position[Y]);
            case "getLinearVelocity" -> LuaSemantics.results(velocity[X], velocity[Y]);
            case "getAngularVelocity" -> velocity[ANGLE];
            case "getMass" -> mass();
            case "getType" -> type;
            case "isDestroyed" -> isDestroyed;
            // Windfield's tests for a collision.
            case "enter", "exit", "stay" -> a.context().guesses().happens(name + "(" + Names.quote(a.text(0)) + ")");
            default -> change(name, a) ? Nil.NIL : null;
        };
    }

    private boolean change(String name, Arguments a) {
        switch (name) {
            case "setX" -> position[X] = a.number(0);
            case "setY" -> position[Y] = a.number(0);
            case "setAngle" -> position[ANGLE] = a.number(0);
            case "setPosition" -> set(position, a.number(0), a.number(1));
            case "setLinearVelocity" -> set(velocity, a.number(0), a.number(1));
            case "setAngularVelocity" -> velocity[ANGLE] = a.number(0);
            case "setLinearDamping" -> set(damping, a.number(0), a.number(0));
            case "setAngularDamping" -> damping[ANGLE] = a.number(0);
            case "applyForce" -> push(acceleration, a.number(0), a.number(1), 0);
            case "applyLinearImpulse" -> push(velocity, a.number(0), a.number(1), 0);
            case "applyTorque" -> push(acceleration, 0, 0, a.number(0));
            case "applyAngularImpulse" -> push(velocity, 0, 0, a.number(0));
            case "setMass" -> mass = a.number(0);
            case "setGravityScale" -> gravityScale = a.number(0);
            case "setType" -> type = a.text(0);
            case "destroy" -> isDestroyed = true;
            default -> {
                return name.startsWith("set");
            }
        }
        return true;
    }

    private static void set(double[] values, double x, double y) {
        values[X] = x;
        values[Y] = y;
    }

    private void push(double[] values, double x, double y, double turn) {
        if (type.equals("dynamic")) {
            set(values, values[X] + x / mass(), values[Y] + y / mass());
            values[ANGLE] += turn / (mass() * SPREAD);
        }
    }

    /** A collider is its own body. */
    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return name.equals("body") ? this : null;
    }

    @Override
    public List<String> parts() {
        var names = new LinkedHashSet<>(PARTS);
        names.addAll(super.parts());
        return List.copyOf(names);
    }

    /** A velocity includes the force that is pending. */
    @Override
    public @Nullable Object part(String name) {
        int index = PARTS.indexOf(name);
        if (index < 0 || field(name) != null) {
            return field(name);
        }
        return index < 3 ? position[index] : velocity[index - 3] + acceleration[index - 3] * clock.dt();
    }
}
