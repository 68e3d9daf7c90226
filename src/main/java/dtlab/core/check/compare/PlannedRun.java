package dtlab.core.check.compare;

import dtlab.core.loop.Callback;
import dtlab.core.loop.DtScaled;
import dtlab.core.loop.FixedStep;
import dtlab.core.loop.FramePlan;
import dtlab.core.loop.FramePlanner;
import dtlab.core.loop.Loop;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.LoopSettings;
import dtlab.core.script.Script;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * The steps that a real game loop takes on one schedule of frames. They do not depend on what the steps do, so they are
 * planned once and then serve every seed and every attempted repair.
 *
 * @param handlers the steps of each of the script's handlers, in order
 */
public record PlannedRun(FrameSchedule schedule, List<Steps> handlers) {
    /** The steps of one handler, numbered from 0 through the whole run. */
    public static final class Steps {
        private final int[] takenBy;
        private double[] sizes;

        private Steps(FrameSchedule schedule, Loop loop) {
            takenBy = new int[schedule.frames() + 1];
            sizes = new double[schedule.frames()];
            FramePlanner planner = FramePlanner.plain(schedule, loop);
            for (int frame = 1; frame <= schedule.frames(); frame++) {
                planner.next(Double.MAX_VALUE);
                add(frame, planner.plan());
            }
        }

        private void add(int frame, FramePlan plan) {
            int first = takenBy[frame - 1];
            int end = Math.toIntExact(first + plan.steps());
            if (end > sizes.length) {
                sizes = Arrays.copyOf(sizes, 2 * end);
            }
            for (int step = first; step < end; step++) {
                sizes[step] = step < end - 1 ? plan.step() : plan.lastStep();
            }
            takenBy[frame] = end;
        }

        /** How many steps have been taken by the end of a frame. */
        int takenBy(int frame) {
            return takenBy[frame];
        }

        /** In seconds. */
        double size(int step) {
            return sizes[step];
        }
    }

    /** A fixed callback runs on its engine's tick, and any other once in a frame. */
    static PlannedRun of(FrameSchedule schedule, Script script) {
        var handlers = new ArrayList<Steps>();
        for (Script.Handler handler : script.handlers()) {
            boolean fixed = handler.callback() == Callback.FIXED;
            LoopKind kind = fixed ? new FixedStep() : new DtScaled();
            double step = fixed ? script.language().tickSeconds() : LoopSettings.DEFAULT_STEP;
            handlers.add(new Steps(
                    schedule,
                    kind.create(new LoopSettings(
                            Scenario.DESIGN_FPS, step, Double.POSITIVE_INFINITY, handler.callback(), Map.of()))));
        }
        return new PlannedRun(schedule, handlers);
    }

    /** The steps of all handlers together. */
    long steps() {
        long steps = 0;
        for (Steps handler : handlers) {
            steps += handler.takenBy(schedule.frames());
        }
        return steps;
    }
}
