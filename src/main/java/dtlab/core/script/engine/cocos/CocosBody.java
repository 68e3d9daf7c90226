package dtlab.core.script.engine.cocos;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rigid body of mass 1 that nothing is in the way of, and without gravity, which the scene would set. A force acts for
 * one whole physics step however often it is applied, as in Box2D, so it is added to the velocity at once.
 */
final class CocosBody extends ScriptObject {
    /** Version 3 gives a 2D body's velocity in metres a second: {@code PHYSICS_2D_PTM_RATIO}. */
    private static final double PIXELS_A_METRE = 32;

    private final CocosNode node;
    private final Vec velocity;
    private final Vec spin;
    private final double unitsAMetre;
    private final double degreesAUnit;

    CocosBody(CocosModel model, CocosNode node, boolean is2d) {
        this.node = node;
        velocity = is2d || !model.isVersion3() ? model.vector(0, 0) : model.vector(0, 0, 0);
        spin = model.vector(0, 0, 0);
        unitsAMetre = is2d ? PIXELS_A_METRE : 1;
        degreesAUnit = model.isVersion3() ? 180 / Math.PI : 1;
        model.simulate(this);
    }

    void step(double seconds) {
        if (node.isActive()) {
            node.position.set(node.position.plus(velocity, unitsAMetre * seconds));
            node.angles.set(node.angles.plus(spin, degreesAUnit * seconds));
        }
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "linearVelocity" -> velocity.copy();
            case "angularVelocity" -> spin.z();
            case "node" -> node;
            case "mass", "gravityScale" -> 1.0;
            default -> null;
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        switch (name) {
            case "linearVelocity" -> velocity.set(velocity.from(context, value));
            case "angularVelocity" -> spin.set(turn(context, value));
            default -> {
                return false;
            }
        }
        return true;
    }

    /** A plain number turns about z. */
    private Vec turn(ScriptContext context, Object value) {
        return value instanceof Vec vector ? vector : spin.like(0, 0, context.number(value));
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        double lasts = name.contains("Impulse") ? 1 : context.clock().step();
        switch (name) {
            case "applyForce",
                    "applyForceToCenter",
                    "applyLocalForce",
                    "applyImpulse",
                    "applyLocalImpulse",
                    "applyLinearImpulse",
                    "applyLinearImpulseToCenter" ->
                velocity.set(velocity.plus(velocity.from(context, a.get(0)), lasts));
            case "applyTorque", "applyLocalTorque", "applyAngularImpulse" ->
                spin.set(spin.plus(turn(context, a.get(0)), lasts));
            case "setLinearVelocity" -> setProperty(context, "linearVelocity", a.get(0));
            case "setAngularVelocity" -> setProperty(context, "angularVelocity", a.get(0));
            default -> {
                return switch (name) {
                    case "getLinearVelocity" -> CocosVector.into(a.get(0), velocity.copy());
                    case "getAngularVelocity" -> CocosVector.into(a.get(0), spin.copy());
                    case "getWorldCenter", "getWorldPosition" -> node.position.copy();
                    case "getMass" -> 1.0;
                    case "getComponent" -> node.call(name, a);
                    default -> null;
                };
            }
        }
        return Nil.NIL;
    }

    @Override
    public List<String> parts() {
        return List.of("linearVelocity", "angularVelocity");
    }

    @Override
    public @Nullable Object part(String name) {
        return name.equals("linearVelocity") ? velocity : name.equals("angularVelocity") ? spin : null;
    }
}
