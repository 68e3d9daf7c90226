package dtlab.core.script.engine.unity;

import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.Vec;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where an object is. Objects do not carry their children, so local and world values are the same. The check sees
 * angles that go on past 360 degrees, so that a turn can be compared between runs.
 */
final class Transform extends Component {
    private static final List<String> PARTS = List.of("position", "eulerAngles", "localScale");

    /** A turn that is this near to whole circles, in degrees, is a small turn that was written the long way round. */
    private static final double NEARLY_WHOLE = 30;

    /** An angle that is set this far from the last has jumped, and no way round is the nearer. */
    private static final double JUMP = 179;

    private static final Vec DEPARTURE = new Vec(4, 2, 0);
    private static final double DEPARTURE_SECONDS = 0.1;

    final Vec position;

    /** Where {@code MovePosition} will put it in the next physics step. */
    @Nullable
    Vec destination;

    private final Vec scale = new UnityVector(1, 1, 1);
    private Quaternion rotation = Quaternion.identity();
    private Vec angles = UnityVector.zero(3);
    private Vec anglesBefore = angles;
    private long frameOfSetting = -1;

    /** Whether the script read the position while it started, and has never set it. */
    private boolean isFollowed;

    private boolean isPlaced;

    Transform(GameObject owner, Vec position) {
        super(owner);
        this.position = position;
    }

    Quaternion rotation() {
        return new Quaternion(rotation.at.clone());
    }

    /** The angle about z in degrees, which goes on past 360. */
    double roll() {
        return angles.z();
    }

    void rotation(ScriptContext context, Quaternion next) {
        if (frameOfSetting != context.clock().frames()) {
            frameOfSetting = context.clock().frames();
            anglesBefore = angles;
        }
        rotation = next;
        // Each rotation has two sets of Euler angles.
        Vec first = next.eulerAngles();
        Vec second = continued(new UnityVector(180 - first.x(), first.y() + 180, first.z() + 180));
        first = continued(first);
        angles = second.distance(anglesBefore) < first.distance(anglesBefore) - 1e-6 ? second : first;
    }

    private Vec continued(Vec degrees) {
        for (int i = 0; i < 3; i++) {
            double step = CommonMath.wrap(degrees.at[i] - anglesBefore.at[i], -180, 180);
            degrees.at[i] = Math.abs(step) < JUMP
                    ? anglesBefore.at[i] + step
                    : CommonMath.wrap(degrees.at[i], -JUMP, 360 - JUMP);
        }
        return degrees;
    }

    /** Turns it about an axis of its own or of the world. */
    void rotate(ScriptContext context, Vec axis, double degrees, boolean inWorld) {
        rotate(context, Quaternion.about(axis, degrees), axis.withLength(degrees), inWorld);
    }

    private void rotate(ScriptContext context, Quaternion turn, Vec degrees, boolean inWorld) {
        Quaternion next = inWorld ? turn.after(rotation) : rotation.after(turn);
        if (frameOfSetting == context.clock().frames()) {
            rotation(context, next);
            return;
        }
        rotation = next;
        angles = angles.copy();
        for (int i = 0; i < 3; i++) {
            double small = CommonMath.wrap(degrees.at[i], -180, 180);
            angles.at[i] += Math.abs(small) < NEARLY_WHOLE ? small : degrees.at[i];
        }
    }

    /**
     * A script that follows another object often starts beside it, and would then have nothing to do. So an object that
     * is looked at from the start moves away for a while.
     */
    private Vec seenPosition(ScriptContext context) {
        if (!owner.isScenery() || isPlaced) {
            return position.copy();
        }
        isFollowed |= context.clock().frames() == 0;
        boolean isMoving = isFollowed && context.clock().frames() > 0;
        if (isMoving) {
            owner.assume(context, "isMoving", true);
        }
        return position.plus(DEPARTURE, isMoving ? Math.min(1, context.clock().time() / DEPARTURE_SECONDS) : 0);
    }

    private static Vec axis(String name) {
        return new UnityVector(name.equals("right") ? 1 : 0, name.equals("up") ? 1 : 0, name.equals("forward") ? 1 : 0);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "position", "localPosition", "anchoredPosition3D" -> seenPosition(context);
            case "anchoredPosition" -> new UnityVector(position.x(), position.y());
            case "rotation", "localRotation" -> rotation();
            case "eulerAngles", "localEulerAngles" -> rotation.eulerAngles();
            case "localScale", "lossyScale" -> scale.copy();
            case "right", "up", "forward" -> rotation.turn(axis(name));
            case "parent", "root" -> owner.relative(context, "parent").transform;
            case "childCount" -> owner.scene.childCount();
            default -> super.property(context, name);
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        switch (name) {
            case "position", "localPosition", "anchoredPosition", "anchoredPosition3D" -> {
                isPlaced = true;
                position.set(UnityVector.of(context, value));
            }
            case "rotation", "localRotation" -> rotation(context, Quaternion.of(context, value));
            case "eulerAngles", "localEulerAngles" ->
                rotation(context, Quaternion.euler(UnityVector.of(context, value)));
            case "localScale" -> scale.set(UnityVector.of(context, value));
            case "forward" -> rotation(context, Quaternion.looking(UnityVector.of(context, value), axis("up")));
            case "right", "up" -> rotation(context, Quaternion.between(axis(name), UnityVector.of(context, value)));
            default -> {
                return name.equals("parent") || super.setProperty(context, name, value);
            }
        }
        return true;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        Object last = a.get(Math.max(0, a.size() - 1));
        boolean inWorld = last.equals("World");
        switch (name) {
            case "Translate" -> {
                isPlaced = true;
                Quaternion frame = last instanceof Transform other ? other.rotation : rotation;
                position.set(position.plus(inWorld ? UnityVector.leading(a) : frame.turn(UnityVector.leading(a)), 1));
            }
            case "Rotate" -> {
                if (a.has(1) && !(a.get(1) instanceof String) && (!a.has(2) || a.get(2) instanceof String)) {
                    rotate(context, UnityVector.of(context, a.get(0)), a.number(1), inWorld);
                } else {
                    Vec degrees = UnityVector.leading(a);
                    rotate(context, Quaternion.euler(degrees), degrees, inWorld);
                }
            }
            case "RotateAround" -> {
                Vec center = UnityVector.of(context, a.get(0));
                Vec axis = UnityVector.of(context, a.get(1));
                position.set(center.plus(Quaternion.about(axis, a.number(2)).turn(position.plus(center, -1)), 1));
                rotate(context, axis, a.number(2), true);
            }
            case "LookAt" -> {
                Vec target =
                        UnityVector.of(context, a.get(0) instanceof Vec ? a.get(0) : context.get(a.get(0), "position"));
                Vec up = a.has(1) ? UnityVector.of(context, a.get(1)) : axis("up");
                rotation(context, Quaternion.looking(target.plus(position, -1), up));
            }
            case "SetPositionAndRotation", "SetLocalPositionAndRotation" -> {
                setProperty(context, "position", a.get(0));
                setProperty(context, "rotation", a.get(1));
            }
            default -> {
                return query(name, a);
            }
        }
        return Nil.NIL;
    }

    private @Nullable Object query(String name, Arguments a) {
        return switch (name) {
            case "TransformDirection", "TransformVector" -> rotation.turn(UnityVector.leading(a));
            case "TransformPoint" -> position.plus(rotation.turn(UnityVector.leading(a)), 1);
            case "InverseTransformDirection", "InverseTransformVector" ->
                rotation.inverse().turn(UnityVector.leading(a));
            case "InverseTransformPoint" ->
                rotation.inverse().turn(UnityVector.leading(a).plus(position, -1));
            case "Find", "FindChild" -> owner.relative(a.context(), a.text(0)).transform;
            case "GetChild" -> owner.relative(a.context(), "child" + a.text(0)).transform;
            default -> super.call(name, a);
        };
    }

    @Override
    public Iterator<Object> iterate(ScriptContext context) {
        return List.<Object>of(owner.relative(context, "child0").transform).iterator();
    }

    @Override
    public List<String> parts() {
        var names = new ArrayList<>(PARTS);
        names.addAll(super.parts());
        return names;
    }

    @Override
    public @Nullable Object part(String name) {
        return switch (name) {
            case "position" -> destination != null ? destination : position;
            case "eulerAngles" -> angles;
            case "localScale" -> scale;
            default -> super.part(name);
        };
    }
}
