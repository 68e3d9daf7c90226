package dtlab.core.experiment.run;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.math.Instants;
import dtlab.core.scene.World;
import java.util.List;
import java.util.function.Function;

/**
 * The worlds that a lane's frames are stepped in. There is only one, unless params were changed while a game was being
 * played: the frames that had ended by then keep the world that they had.
 */
final class WorldHistory {
    /** The experiment as it was until a real time. */
    record Earlier(Experiment experiment, double until) {}

    static final WorldHistory NONE = new WorldHistory(List.of(), experiment -> experiment.setup(0));

    private final List<Earlier> earlier;
    private final List<World> worlds;

    /** {@code setupOf} gives the lane as an earlier experiment had it. */
    WorldHistory(List<Earlier> earlier, Function<Experiment, LaneSetup> setupOf) {
        this.earlier = earlier;
        worlds = earlier.stream()
                .map(it -> setupOf.apply(it.experiment()).world())
                .toList();
    }

    /** The world of the frame that ends at a real time. */
    World at(double frameEnd, World newest) {
        for (int i = 0; i < worlds.size(); i++) {
            if (Instants.reached(earlier.get(i).until(), frameEnd)) {
                return worlds.get(i);
            }
        }
        return newest;
    }
}
