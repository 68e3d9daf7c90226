package dtlab.core.experiment.run;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.scene.integrator.Integrators;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.core.time.Pacing;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ghost of a scene: on the exact solution, or where there is none, on a far finer run of the scene. */
final class SceneGhost implements Ghost {
    private static final double FINE_FPS = 480;

    /** A long experiment gets a lower rate, to keep the fine run within this many frames. */
    private static final double MOST_FRAMES = 120_000;

    private final Experiment experiment;
    private final List<WorldHistory.Earlier> earlier;
    private final Keyboard keyboard;
    private @Nullable Recording fine;

    SceneGhost(Experiment experiment, List<WorldHistory.Earlier> earlier, Keyboard keyboard) {
        this.earlier = earlier;
        this.experiment = experiment;
        this.keyboard = keyboard;
    }

    @Override
    public double[] at(Recording lane, double realSeconds) {
        double[] exact = lane.world().exact(lane.timing().ghostTimeAt(realSeconds));
        return exact != null ? exact : fineState(realSeconds);
    }

    @Override
    public Text caveat(Recording lane) {
        return lane.world().exact(0) != null ? Text.EMPTY : Message.of("draw.ghost.fine", fps());
    }

    /** The ghost of a game that goes on after a change. It is this one if the change is nothing to it. */
    SceneGhost continuedAs(Experiment changed, List<WorldHistory.Earlier> before) {
        return fineSetup(changed).equals(fineSetup(experiment)) ? this : new SceneGhost(changed, before, keyboard);
    }

    private double fps() {
        return Math.min(FINE_FPS, Math.floor(MOST_FRAMES / experiment.duration()));
    }

    private LaneSetup fineSetup(Experiment of) {
        var params = new HashMap<>(of.top().get(Keys.PARAMS));
        params.putAll(of.setup(0).world().referenceParams());
        return new LaneSetup(
                of.scene(),
                Settings.NONE
                        .with(Keys.PACING, Pacing.Rate.of(fps()))
                        .with(Keys.INTEGRATOR, Integrators.FINEST)
                        .with(Keys.TIME_SCALE, of.top().get(Keys.TIME_SCALE))
                        .with(Keys.SEED, of.top().get(Keys.SEED))
                        .with(Keys.PARAMS, params));
    }

    /** The fine run is shared by all lanes, and made only as far as it is looked at. */
    private synchronized double[] fineState(double realSeconds) {
        if (fine == null) {
            LaneSetup setup = fineSetup(experiment);
            fine = new Recording(
                    Lane.of("ghost", setup.settings()),
                    setup,
                    new WorldHistory(earlier, this::fineSetup),
                    keyboard,
                    this);
        }
        fine.runUntil(realSeconds);
        return fine.state(fine.frameAt(realSeconds));
    }
}
