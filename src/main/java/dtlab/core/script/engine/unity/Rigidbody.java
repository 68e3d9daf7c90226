package dtlab.core.script.engine.unity;

import dtlab.core.script.frame.Hazard;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@code Rigidbody} or {@code Rigidbody2D} that touches nothing but the floor. Forces pile up until the next physics
 * step spends them, as Unity's reference says of {@code AddForce}. A step changes the velocity first and then the
 * position, as PhysX and Box2D do. The moment of inertia is 1.
 */
final class Rigidbody extends Component {
    /** Unity's default {@code maxAngularVelocity}, in radians a second. */
    private static final double FASTEST_SPIN = 7;

    private final boolean isFlat;
    private Vec velocity = UnityVector.zero(3);

    /** In radians a second. */
    private Vec spin = UnityVector.zero(3);

    /** What the next step will add to the velocity and to the spin. */
    private Vec push = UnityVector.zero(3);

    private Vec twist = UnityVector.zero(3);

    /** The parts of those that come from forces and not from impulses, and so grow with the step. */
    private Vec lastingPush = UnityVector.zero(3);

    private Vec lastingTwist = UnityVector.zero(3);
    private double mass = 1;
    private double drag;
    private double angularDrag = 0.05;
    private double gravityScale;
    private boolean isKinematic;

    /** In two dimensions, the angle that {@code MoveRotation} has left behind until the next step. */
    private double shownAngle = Double.NaN;

    Rigidbody(GameObject owner, boolean isFlat, boolean falls) {
        super(owner);
        this.isFlat = isFlat;
        gravityScale = falls ? 1 : 0;
    }

    boolean isFlat() {
        return isFlat;
    }

    void step(ScriptContext context, Vec gravity, double dt) {
        double usual = context.clock().step();
        if (dt != usual && usual > 0) {
            push = push.plus(lastingPush, dt / usual - 1);
            twist = twist.plus(lastingTwist, dt / usual - 1);
        }
        Transform transform = owner.transform;
        double before = transform.position.y();
        if (!isKinematic) {
            velocity = velocity.plus(push, 1).plus(gravity, gravityScale * dt).times(damping(drag, dt));
            spin = spin.plus(twist, 1)
                    .times(damping(angularDrag, dt))
                    .limited(isFlat ? Double.POSITIVE_INFINITY : FASTEST_SPIN);
        }
        push = UnityVector.zero(3);
        twist = UnityVector.zero(3);
        lastingPush = UnityVector.zero(3);
        lastingTwist = UnityVector.zero(3);
        Vec destination = transform.destination;
        if (isFlat && destination != null) {
            transform.position.set(destination);
        } else {
            transform.position.set((destination != null ? destination : transform.position)
                    .plus(velocity, isFlat || !isKinematic ? dt : 0));
        }
        transform.destination = null;
        shownAngle = Double.NaN;
        if (spin.length() > 0) {
            transform.rotate(context, spin, Math.toDegrees(spin.length() * dt), true);
        }
        boolean mayLand = gravityScale > 0
                && !isKinematic
                && (!isFlat || owner.scene.style(context).hasGround());
        if (mayLand && owner.land(context, before)) {
            velocity.at[1] = Math.max(0, velocity.y());
        }
    }

    private double damping(double amount, double dt) {
        return isFlat ? 1 / (1 + amount * dt) : Math.max(0, 1 - amount * dt);
    }

    /** As this body's type gives a vector. */
    private Vec sized(Vec vector) {
        return isFlat ? new UnityVector(vector.x(), vector.y()) : vector.copy();
    }

    private Vec vector(ScriptContext context, Object value) {
        return UnityVector.zero(3).set(sized(UnityVector.of(context, value)));
    }

    private Object angular(Vec radians) {
        return isFlat ? (Object) Math.toDegrees(radians.z()) : radians.copy();
    }

    private Vec radians(ScriptContext context, Object angular) {
        return isFlat
                ? new UnityVector(0, 0, Math.toRadians(context.number(angular)))
                : UnityVector.of(context, angular);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        Transform transform = owner.transform;
        return switch (name) {
            case "velocity", "linearVelocity" -> sized(velocity);
            case "velocityX", "linearVelocityX" -> velocity.x();
            case "velocityY", "linearVelocityY" -> velocity.y();
            case "angularVelocity" -> angular(spin);
            case "position", "worldCenterOfMass" ->
                sized(
                        isFlat
                                ? transform.position
                                : Objects.requireNonNullElse(transform.destination, transform.position));
            case "rotation" ->
                isFlat ? (Object) (Double.isNaN(shownAngle) ? transform.roll() : shownAngle) : transform.rotation();
            case "mass" -> mass;
            case "drag", "linearDamping" -> drag;
            case "angularDrag", "angularDamping" -> angularDrag;
            case "gravityScale" -> gravityScale;
            case "useGravity" -> gravityScale != 0;
            case "isKinematic" -> isKinematic;
            default -> super.property(context, name);
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        switch (name) {
            case "velocity", "linearVelocity" -> velocity = vector(context, value);
            case "velocityX", "linearVelocityX" -> velocity.at[0] = context.number(value);
            case "velocityY", "linearVelocityY" -> velocity.at[1] = context.number(value);
            case "angularVelocity" -> spin = radians(context, value);
            case "position" -> owner.transform.position.set(sized(UnityVector.of(context, value)));
            case "rotation" -> turnTo(context, value);
            case "mass" -> mass = Math.max(1e-4, context.number(value));
            case "drag", "linearDamping" -> drag = context.number(value);
            case "angularDrag", "angularDamping" -> angularDrag = context.number(value);
            case "gravityScale", "useGravity" -> gravityScale = context.number(value);
            case "isKinematic" -> isKinematic = context.isTruthy(value);
            case "bodyType" -> isKinematic = !context.text(value).equals("Dynamic");
            default -> {
                return super.setProperty(context, name, value);
            }
        }
        return true;
    }

    private void turnTo(ScriptContext context, Object value) {
        owner.transform.rotation(
                context,
                isFlat && !(value instanceof Quaternion)
                        ? Quaternion.euler(new UnityVector(0, 0, context.number(value)))
                        : Quaternion.of(context, value));
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        Transform transform = owner.transform;
        switch (name) {
            case "AddForce", "AddForceAtPosition" -> addForce(UnityVector.leading(a), a);
            case "AddRelativeForce" -> addForce(transform.rotation().turn(UnityVector.leading(a)), a);
            case "AddForceX" -> addForce(new UnityVector(a.number(0), 0, 0), a);
            case "AddForceY" -> addForce(new UnityVector(0, a.number(0), 0), a);
            case "AddExplosionForce" ->
                addForce(
                        transform
                                .position
                                .plus(UnityVector.of(context, a.get(1)), -1)
                                .withLength(a.number(0)),
                        a);
            case "AddTorque", "AddRelativeTorque" -> {
                Vec torque = isFlat ? new UnityVector(0, 0, a.number(0)) : UnityVector.leading(a);
                Vec inWorld =
                        name.equals("AddTorque") ? torque : transform.rotation().turn(torque);
                twist = twist.plus(inWorld, effect(a));
                lastingTwist = lasts(a) ? lastingTwist.plus(inWorld, effect(a)) : lastingTwist;
            }
            case "MovePosition" -> {
                if (transform.destination != null && !context.clock().inStep()) {
                    context.note(Hazard.LOST_MOVE);
                }
                transform.destination = transform.position.copy().set(sized(UnityVector.of(context, a.get(0))));
            }
            case "MoveRotation", "SetRotation" -> {
                shownAngle = Double.isNaN(shownAngle) && name.equals("MoveRotation") ? transform.roll() : shownAngle;
                turnTo(context, a.get(0));
            }
            default -> {
                return super.call(name, a);
            }
        }
        return Nil.NIL;
    }

    /** Box2D applies an impulse at once, and PhysX in the next step. */
    private void addForce(Vec force, Arguments a) {
        if (isFlat && mode(a).equals("Impulse")) {
            velocity = velocity.plus(sized(force), effect(a));
        } else {
            push = push.plus(sized(force), effect(a));
            lastingPush = lasts(a) ? lastingPush.plus(sized(force), effect(a)) : lastingPush;
        }
    }

    private static boolean lasts(Arguments a) {
        return !mode(a).equals("Impulse") && !mode(a).equals("VelocityChange");
    }

    private static String mode(Arguments a) {
        return a.get(Math.max(0, a.size() - 1)) instanceof String mode ? mode : "Force";
    }

    /** The change of velocity for each unit of force. */
    private double effect(Arguments a) {
        double step = a.context().clock().step();
        return switch (mode(a)) {
            case "Impulse" -> 1 / mass;
            case "VelocityChange" -> 1;
            case "Acceleration" -> step;
            default -> step / mass;
        };
    }

    @Override
    public List<String> parts() {
        var names = new ArrayList<>(List.of("velocity", "angularVelocity", "drag", "mass"));
        names.addAll(super.parts());
        return names;
    }

    @Override
    public @Nullable Object part(String name) {
        return switch (name) {
            case "velocity" -> sized(velocity.plus(push, 1));
            case "angularVelocity" -> angular(spin.plus(twist, 1));
            case "drag" -> drag;
            case "mass" -> mass;
            default -> super.part(name);
        };
    }
}
