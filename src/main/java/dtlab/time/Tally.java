package dtlab.time;

/**
 * A sum of times that does not drift. 1/60 has no exact double, so a plain sum of 216,000 frames misses the hour. This
 * one carries what each addition rounds off, and {@link #reached} forgives the last digits that remain.
 */
public final class Tally {
    /**
     * Share of a time below which two instants are the same: about 20 roundings. Higher merges instants that differ;
     * lower lets rounding decide a count.
     */
    public static final double SLACK = 4e-15;

    private double high;
    private double low;

    public void add(double seconds) {
        double sum = high + seconds;
        double taken = sum - high;
        low += (high - (sum - taken)) + (seconds - taken);
        high = sum;
    }

    public double value() {
        return high + low;
    }

    public void set(Tally other) {
        high = other.high;
        low = other.low;
    }

    /** Whether {@code now >= mark} in exact arithmetic. */
    public static boolean reached(double now, double mark) {
        return now >= mark - Math.abs(mark) * SLACK;
    }
}
