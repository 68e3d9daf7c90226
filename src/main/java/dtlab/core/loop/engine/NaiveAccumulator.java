package dtlab.core.loop.engine;

/** Time owed in a plain double and paid one subtraction at a time, rounding and all, as JavaScript engines do. */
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

    void forget() {
        owed = 0;
    }

    double owed() {
        return owed;
    }
}
