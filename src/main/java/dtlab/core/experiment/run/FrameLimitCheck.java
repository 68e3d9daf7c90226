package dtlab.core.experiment.run;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Limits;
import dtlab.core.text.InputError;
import dtlab.core.time.FrameList;
import dtlab.core.time.FrameSource;
import dtlab.core.time.Pacing;
import dtlab.core.time.Schedule;
import java.util.List;
import java.util.stream.IntStream;

/** Refuses a run of too many frames early. Counting frames is several times faster than planning and storing them. */
final class FrameLimitCheck {
    private FrameLimitCheck() {}

    /** Frames whose length depends on the steps are left to {@link Run}, which has the last word. */
    static void check(Experiment experiment) {
        double duration = experiment.duration();
        List<LaneSetup> lanes = IntStream.range(0, experiment.lanes().size())
                .mapToObj(experiment::setup)
                .toList();
        // Only a run that may be near the limit pays for the count.
        if (duration > Limits.DURATION_SECONDS
                || lanes.stream().mapToDouble(FrameLimitCheck::rate).sum() * duration < 0.99 * Limits.FRAMES) {
            return;
        }
        long frames = 0;
        for (LaneSetup lane : lanes) {
            if (lane.script().isEmpty()
                    && lane.get(Keys.STEP_COST) == 0
                    && lane.loop().create(lane.loopSettings()).shortestFrame() == 0) {
                FrameSource source = lane.frameSource();
                while (source.next(0, duration)) {
                    if (++frames > Limits.FRAMES) {
                        throw new InputError("error.limit.frames", Limits.FRAMES);
                    }
                }
            }
        }
    }

    private static double rate(LaneSetup lane) {
        Pacing pacing = lane.get(Keys.PACING);
        if (pacing instanceof Pacing.Rate rate) {
            return rate.fps().changes().stream()
                    .mapToDouble(Schedule.Change::value)
                    .max()
                    .orElseThrow();
        }
        return pacing instanceof FrameList list ? list.size() / list.total() : 0;
    }
}
