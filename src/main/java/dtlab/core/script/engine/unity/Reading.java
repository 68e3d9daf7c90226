package dtlab.core.script.engine.unity;

import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptObject;
import java.util.List;

/** What the engine reports for a moment, such as a touch or a ray's hit. It is no state of the game, so it has no parts. */
final class Reading extends ScriptObject {
    /** A ray that has hit nothing counts as null. */
    @Override
    public boolean exists() {
        return field("collider") != Nil.NIL;
    }

    @Override
    public List<String> parts() {
        return List.of();
    }
}
