package dtlab.core.check;

import java.util.ArrayList;
import java.util.List;

/** The runs that are compared, and the steady run of short frames that they are compared with. */
record ComparisonPlan(List<FrameSchedule> paces, FrameSchedule reference) {
    static final int AT_30 = 0;
    static final int AT_60 = 1;
    static final int AT_144 = 2;
    static final int AT_240 = 3;

    /** The runs that a verdict rests on. */
    static ComparisonPlan full(CheckOptions options) {
        int last = last(options);
        var paces = new ArrayList<>(List.of(
                FrameSchedule.steady(30, last),
                FrameSchedule.steady(60, last),
                FrameSchedule.steady(144, last),
                FrameSchedule.steady(240, last),
                FrameSchedule.uneven(last)));
        if (options.stall() > 0) {
            FrameSchedule stalled = FrameSchedule.stalled(options.stall(), last);
            paces.add(stalled);
            last = Math.max(last, stalled.tick(stalled.frames()));
        }
        return new ComparisonPlan(paces, FrameSchedule.steady(FrameSchedule.TICKS_PER_SECOND, last));
    }

    /** A quarter of the work, for sifting many changed rules. */
    static ComparisonPlan quick(CheckOptions options) {
        int last = last(options);
        return options.stall() > 0
                ? full(options)
                : new ComparisonPlan(
                        List.of(FrameSchedule.steady(30, last), FrameSchedule.steady(60, last)),
                        FrameSchedule.steady(240, last));
    }

    private static int last(CheckOptions options) {
        return FrameSchedule.ticks(Math.max(options.duration(), CheckOptions.SHORTEST));
    }

    long steps() {
        long steps = reference.frames();
        for (FrameSchedule pace : paces) {
            steps += pace.frames();
        }
        return steps;
    }
}
