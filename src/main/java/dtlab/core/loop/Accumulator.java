package dtlab.core.loop;

import dtlab.core.math.Instants;

/**
 * The accumulator of a fixed-step loop: time that has passed and is not yet simulated.
 *
 * <p>The textbook keeps it in a plain double and subtracts one step at a time. But 1/60 has no exact double, so that
 * double can fall a hair short of a step, which then runs a frame late. This class allows for the rounding, and so counts
 * steps as exact arithmetic would. It also divides instead of looping, since a clock bug can make one frame years long.
 */
public final class Accumulator {
    private double owed;

    /** All that was added and taken since {@link #owed} was last exactly 0, which bounds its rounding error. */
    private double turnover;

    public void add(double seconds) {
        owed += seconds;
        turnover += Math.abs(seconds) + Math.abs(owed);
    }

    /** How many whole steps fit; none while the time owed is negative. */
    public long wholeSteps(double step) {
        return (long) Math.max(0, Math.floor((owed + slack(step)) / step));
    }

    public void take(long steps, double step) {
        owed -= (double) steps * step;
        if (Math.abs(owed) <= slack(step)) {
            owed = 0;
            turnover = 0;
        }
    }

    public void limitTo(double seconds) {
        owed = Math.min(owed, seconds);
    }

    public double owed() {
        return owed;
    }

    /** How far rounding may have moved {@link #owed}, and never more than a quarter of a step. */
    private double slack(double step) {
        return Math.min(turnover * Instants.SLACK / 4, step / 4);
    }
}
