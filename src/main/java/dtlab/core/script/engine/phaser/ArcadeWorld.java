package dtlab.core.script.engine.phaser;

import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Arcade physics, which moves its bodies in fixed steps. Nothing collides, but for a floor under each body. */
final class ArcadeWorld extends ScriptObject {
    /** Further bodies stand still. */
    private static final int MOST_BODIES = 200;

    final Vec gravity = new PhaserVector(0, 0);

    /** Whether the script has given its bodies anything to stand on. */
    boolean hasColliders;

    boolean isPaused;
    private final List<ArcadeBody> bodies = new ArrayList<>();

    ArcadeBody add(ScriptContext context, GameObject owner) {
        var body = new ArcadeBody(this, owner);
        context.allocate(8, 0);
        if (bodies.size() < MOST_BODIES) {
            bodies.add(body);
        }
        return body;
    }

    void update(ScriptContext context) {
        while (context.clock().nextStep()) {
            for (int i = 0; i < bodies.size() && !isPaused; i++) {
                bodies.get(i).step(context);
            }
        }
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "gravity" -> gravity;
            case "bounds" -> SceneSystem.screen(context);
            default -> null;
        };
    }
}
