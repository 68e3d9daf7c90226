package dtlab.core.math;

/**
 * Compares times as exact arithmetic would. 1/60 has no exact double, so sixty frames can add up to a hair under one
 * second, and a plain {@code >=} would then count one frame too many.
 */
public final class Instants {
    /**
     * Share of a time below which two instants are the same: about 20 roundings. Higher merges instants that differ;
     * lower lets rounding decide a count.
     */
    public static final double SLACK = 4e-15;

    private Instants() {}

    /** Whether {@code now >= mark}, allowing for rounding. */
    public static boolean reached(double now, double mark) {
        return now >= mark - Math.abs(mark) * SLACK;
    }
}
