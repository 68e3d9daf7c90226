package dtlab.core.experiment.cost;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Limits;
import dtlab.core.loop.Callback;
import dtlab.core.loop.FramePlanner;
import dtlab.core.time.FrameList;
import dtlab.core.time.Pacing;
import dtlab.core.time.Schedule;

/**
 * How much a lane does in a run.
 *
 * @param gameTime the sum of its steps, in seconds
 * @param counted the frames that were gone through to find this out
 */
record LaneSize(double frames, double steps, double gameTime, long counted) {

    /** Goes through at most {@code mostFrames}. The rest of the run is taken to be like them, under its frame rate and time scale. */
    static LaneSize of(LaneSetup lane, double duration, long mostFrames) {
        FramePlanner planner = lane.planner();
        long frames = 0;
        double steps = 0;
        double gameTime = 0;
        while (frames < mostFrames && planner.next(duration)) {
            double count = (double) planner.plan().steps();
            frames++;
            steps += count;
            gameTime += count > 0 ? count * Math.abs(planner.plan().step()) : 0;
        }
        if (frames < mostFrames) {
            return new LaneSize((double) frames, steps, gameTime, frames);
        }
        double seen = planner.end();
        Pacing pacing = lane.get(Keys.PACING);
        double moreFrames = pacing instanceof FrameList list
                ? Math.max(1, duration * list.size() / list.total() / (double) frames)
                : pacing instanceof Pacing.Rate rate ? growth(rate.fps(), seen, duration) : duration / seen;
        double moreTime = growth(lane.get(Keys.TIME_SCALE), seen, duration);
        boolean stepsByTime = lane.reads(Keys.STEP)
                || lane.engine()
                        .filter(choice -> choice.callback() == Callback.FIXED)
                        .isPresent();
        // A run that has more than the limits allow is refused, and costs less.
        return new LaneSize(
                Math.min(Limits.FRAMES + 1.0, (double) frames * moreFrames),
                Math.min(Limits.STEPS + 1.0, steps * (stepsByTime ? moreTime : moreFrames)),
                gameTime * moreTime,
                frames);
    }

    /** How often a script runs: also in a frame that has no step. */
    double calls() {
        return Math.max(frames, steps);
    }

    /** How many times as large the area under a schedule is by a later time. */
    private static double growth(Schedule schedule, double earlier, double later) {
        double before = area(schedule, earlier);
        return before > 0 ? area(schedule, later) / before : later / earlier;
    }

    private static double area(Schedule schedule, double until) {
        double area = 0;
        for (double from = 0; from < until; from = schedule.nextChangeAfter(from)) {
            area += schedule.at(from) * (Math.min(until, schedule.nextChangeAfter(from)) - from);
        }
        return area;
    }
}
