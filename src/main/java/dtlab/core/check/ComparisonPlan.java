package dtlab.core.check;

import dtlab.core.loop.LoopKind;
import dtlab.core.script.Script;
import java.util.ArrayList;
import java.util.List;

/** The runs that are compared, and the steady run of short frames that they are compared with. */
record ComparisonPlan(List<PlannedRun> runs, PlannedRun reference) {
    static final int AT_30 = 0;
    static final int AT_60 = 1;
    static final int AT_144 = 2;
    static final int AT_240 = 3;

    /** The runs that a verdict rests on. */
    static ComparisonPlan full(Script script, LoopKind loop, CheckOptions options) {
        int last = FrameSchedule.ticks(Math.max(options.duration(), CheckOptions.SHORTEST));
        var schedules = new ArrayList<>(List.of(
                FrameSchedule.steady(30, last),
                FrameSchedule.steady(60, last),
                FrameSchedule.steady(144, last),
                FrameSchedule.steady(240, last),
                FrameSchedule.uneven(last)));
        if (options.stall() > 0) {
            FrameSchedule stalled = FrameSchedule.stalled(options.stall(), last);
            schedules.add(stalled);
            last = Math.max(last, stalled.tick(stalled.frames()));
        }
        var runs = new ArrayList<PlannedRun>();
        for (FrameSchedule schedule : schedules) {
            runs.add(PlannedRun.of(schedule, script, loop));
        }
        return new ComparisonPlan(
                runs, PlannedRun.of(FrameSchedule.steady(FrameSchedule.TICKS_PER_SECOND, last), script, loop));
    }

    /** A quarter of a full plan's work, for trying many repairs. A check with a stall needs all its runs. */
    ComparisonPlan quick(CheckOptions options) {
        return options.stall() > 0
                ? this
                : new ComparisonPlan(List.of(runs.get(AT_30), runs.get(AT_60)), runs.get(AT_240));
    }

    long steps() {
        long steps = reference.steps();
        for (PlannedRun run : runs) {
            steps += run.steps();
        }
        return steps;
    }
}
