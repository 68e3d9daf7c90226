package dtlab.core.scene.world.blaster;

import dtlab.core.scene.Viewpoint;
import dtlab.core.scene.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A space shooter, which is drawn as an arcade screen. */
public interface ArcadeWorld extends World {
    /** The frame rate that the games were tuned at. */
    double DESIGN_FPS = 40;

    Field field();

    /** What there is to see in a state. */
    Snapshot snapshot(double[] s);

    @Override
    default List<String> keys() {
        return List.of("left", "right", "up", "fire");
    }

    @Override
    default double @Nullable [] exact(double seconds) {
        return null;
    }

    @Override
    default Viewpoint viewpoint() {
        return field().viewpoint();
    }
}
