package dtlab.core.experiment;

import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.loop.engine.Phaser;
import dtlab.core.scene.world.Scenes;
import dtlab.core.time.Pacing;
import java.util.List;
import java.util.Optional;

/** The experiment that a script is opened as: three machines that run it under its engine's loop. */
public final class ScriptComparison {
    private ScriptComparison() {}

    /** The slow lane takes its frame rate from the top, so that the slider moves it. */
    public static Experiment of(LaneScript script, double seconds) {
        Settings top = Settings.NONE.with(Keys.SCRIPT, Optional.of(script)).with(Keys.PACING, Pacing.Rate.of(30));
        if (script.loop() instanceof Phaser) {
            // Phaser cuts its first 120 frames to 1/60 s, which at 30 FPS would be all of this run.
            top = top.withEntry(Keys.ENGINE, "panicMax", 0.0);
        }
        return Experiment.of(
                        Scenes.FREE,
                        top,
                        List.of(
                                Lane.of("slow", Settings.NONE).withLabel(Lane.rateLabel(30)),
                                lane("usual", 60),
                                lane("fast", 144)))
                .withDuration(seconds);
    }

    private static Lane lane(String id, double fps) {
        return Lane.of(id, Settings.NONE.with(Keys.PACING, Pacing.Rate.of(fps))).withLabel(Lane.rateLabel(fps));
    }

    /** A comparison's first lane alone, for a sweep that goes through the frame rates itself. Any other experiment stays as it is. */
    public static Experiment withOneLane(Experiment experiment) {
        boolean isComparison = experiment.isScripted()
                && experiment.lanes().stream()
                        .allMatch(lane -> lane.own().without(Keys.PACING).equals(Settings.NONE)
                                && lane.isNamedForRate(lane.own().over(experiment.top())));
        return isComparison
                ? experiment.withLanes(List.of(Lane.of("script", Settings.NONE).withLabel(experiment.title())))
                : experiment;
    }
}
