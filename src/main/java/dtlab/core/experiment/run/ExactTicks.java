package dtlab.core.experiment.run;

import dtlab.core.loop.Accumulator;

/** Counts an engine's fixed steps from game time, where the lane's loop does not. */
final class ExactTicks {
    private final Accumulator owed = new Accumulator();
    private final double step;

    ExactTicks(double step) {
        this.step = step;
    }

    double step() {
        return step;
    }

    /** The steps that fall due in the next so many seconds. */
    long in(double seconds) {
        owed.add(Math.max(0, seconds));
        long steps = owed.wholeSteps(step);
        owed.take(steps, step);
        return steps;
    }
}
