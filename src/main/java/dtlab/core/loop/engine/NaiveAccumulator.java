package dtlab.core.loop.engine;

/**
 * An accumulator as JavaScript engines write it: a plain double, and one subtraction for each step. Its rounding is
 * part of what is modelled.
 */
final class NaiveAccumulator {
    /** More steps than a run may have: a frame that gets this far is refused, so counting can stop. */
    static final long ENDLESS = 1 << 25;

    private double owed;

    /** Adds a frame's time, and takes as many periods as fit, up to {@code most}. */
    long drain(double added, double period, long most) {
        owed += added;
        long steps = 0;
        while (steps < most && owed >= period) {
            owed -= period;
            steps++;
        }
        return steps;
    }

    void reset() {
        owed = 0;
    }

    double owed() {
        return owed;
    }
}
