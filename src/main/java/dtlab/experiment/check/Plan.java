package dtlab.experiment.check;

import java.util.ArrayList;
import java.util.List;

/** The runs that are compared, and the steady run of short frames that they are compared with. */
record Plan(List<Pace> paces, Pace reference) {
    static final int AT_30 = 0;
    static final int AT_60 = 1;
    static final int AT_144 = 2;
    static final int AT_240 = 3;

    /** The runs that a verdict rests on. */
    static Plan full(CheckOptions options) {
        int last = last(options);
        var paces = new ArrayList<>(List.of(
                Pace.steady(30, last),
                Pace.steady(60, last),
                Pace.steady(144, last),
                Pace.steady(240, last),
                Pace.uneven(last)));
        if (options.stall() > 0) {
            Pace stalled = Pace.stalled(options.stall(), last);
            paces.add(stalled);
            last = Math.max(last, stalled.tick(stalled.frames()));
        }
        return new Plan(paces, Pace.steady(Pace.TICKS_PER_SECOND, last));
    }

    /** A quarter of the work, for sifting many changed rules. */
    static Plan quick(CheckOptions options) {
        int last = last(options);
        return options.stall() > 0
                ? full(options)
                : new Plan(List.of(Pace.steady(30, last), Pace.steady(60, last)), Pace.steady(240, last));
    }

    private static int last(CheckOptions options) {
        return Pace.ticks(Math.max(options.duration(), CheckOptions.SHORTEST));
    }

    long steps() {
        long steps = reference.frames();
        for (Pace pace : paces) {
            steps += pace.frames();
        }
        return steps;
    }
}
