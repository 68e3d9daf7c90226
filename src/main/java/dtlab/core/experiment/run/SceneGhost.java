package dtlab.core.experiment.run;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.scene.World;
import dtlab.core.scene.integrator.Integrators;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.core.time.Pacing;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;

/** The ghost of a scene: on the exact solution, or where there is none, on a far finer run of the scene. */
final class SceneGhost implements Ghost {
    private static final double FINE_FPS = 480;

    /** A long experiment gets a lower rate, to keep the fine run within this many frames. */
    private static final double MOST_FRAMES = 120_000;

    private final Experiment experiment;
    private final Keyboard keyboard;
    private @Nullable Recording fine;

    SceneGhost(Experiment experiment, Keyboard keyboard) {
        this.experiment = experiment;
        this.keyboard = keyboard;
    }

    @Override
    public double[] at(Recording lane, double realSeconds) {
        double[] exact = lane.world().exact(lane.timing().ghostTimeAt(realSeconds));
        return exact != null ? exact : fineState(lane.world(), realSeconds);
    }

    @Override
    public Text caveat(Recording lane) {
        return lane.world().exact(0) != null ? Text.EMPTY : Message.of("draw.ghost.fine", fps());
    }

    private double fps() {
        return Math.min(FINE_FPS, Math.floor(MOST_FRAMES / experiment.duration()));
    }

    /** The fine run is shared by all lanes, and made only as far as it is looked at. */
    private synchronized double[] fineState(World world, double realSeconds) {
        if (fine == null) {
            var params = new HashMap<>(experiment.top().get(Keys.PARAMS));
            params.putAll(world.referenceParams());
            Settings settings = Settings.NONE
                    .with(Keys.PACING, Pacing.Rate.of(fps()))
                    .with(Keys.INTEGRATOR, Integrators.FINEST)
                    .with(Keys.TIME_SCALE, experiment.top().get(Keys.TIME_SCALE))
                    .with(Keys.SEED, experiment.top().get(Keys.SEED))
                    .with(Keys.PARAMS, params);
            fine = new Recording(
                    Lane.of("ghost", settings), new LaneSetup(experiment.scene(), settings), keyboard, this);
        }
        fine.runUntil(realSeconds);
        return fine.state(fine.frameAt(realSeconds));
    }
}
