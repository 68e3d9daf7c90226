package dtlab.core.script.engine.unity;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** Moves at once by what it is given, and stops at the floor. Only {@code SimpleMove} takes a speed and applies gravity. */
final class CharacterController extends Component {
    private Vec velocity = UnityVector.zero(3);

    CharacterController(GameObject owner) {
        super(owner);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "isGrounded" -> owner.isOnFloor(context, 1e-9);
            case "velocity" -> velocity.copy();
            default -> super.property(context, name);
        };
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        if (!name.equals("Move") && !name.equals("SimpleMove")) {
            return super.call(name, a);
        }
        ScriptContext context = a.context();
        double dt = context.clock().dt();
        Vec motion = UnityVector.of(context, a.get(0));
        if (name.equals("SimpleMove")) {
            motion.at[1] = velocity.y() + owner.scene.gravity.y() * dt;
            motion = motion.times(dt);
        }
        Vec position = owner.transform.position;
        Vec before = position.copy();
        position.set(position.plus(motion, 1));
        boolean hasLanded = owner.land(context, before.y());
        velocity = position.plus(before, -1).times(dt > 0 ? 1 / dt : 0);
        return name.equals("SimpleMove") ? (Object) hasLanded : (Object) (hasLanded ? Statics.BELOW : 0L);
    }
}
