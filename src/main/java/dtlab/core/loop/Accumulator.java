package dtlab.core.loop;

import dtlab.core.math.Instants;

/** Time that is owed to the simulation. It counts whole steps as exact arithmetic would, whatever the rounding. */
public final class Accumulator {
    private double owed;

    /** All that was added and taken since the debt was last exactly 0, which bounds its rounding error. */
    private double turnover;

    public void add(double seconds) {
        owed += seconds;
        turnover += Math.abs(seconds) + Math.abs(owed);
    }

    /** How many whole steps fit; none while the debt is negative. */
    public long fits(double step) {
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

    private double slack(double step) {
        return Math.min(turnover * Instants.SLACK / 4, step / 4);
    }
}
