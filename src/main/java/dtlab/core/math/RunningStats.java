package dtlab.core.math;

/** The mean and the standard error of each value in a row, over runs with different seeds. */
public final class RunningStats {
    /** Standard errors that chance is allowed. Every frame of every run is a test, so the usual 2 or 3 is too few. */
    private static final double STANDARD_ERRORS = 4.5;

    private final double[] mean;

    /** The sums of squared deviations. Most checks have one seed, and never need them. */
    private double[] squares = {};

    private int count;

    /** The result of {@link #largest}, or -1 if a row was added since. */
    private double largest = -1;

    public RunningStats(int length) {
        mean = new double[length];
    }

    /** Welford's update, which stays exact where every seed gives the same value. */
    public void add(double[] row) {
        largest = -1;
        if (++count == 1) {
            System.arraycopy(row, 0, mean, 0, mean.length);
            return;
        }
        if (count == 2) {
            squares = new double[mean.length];
        }
        double share = 1.0 / count;
        for (int i = 0; i < mean.length; i++) {
            double deviation = row[i] - mean[i];
            mean[i] += deviation * share;
            squares[i] += deviation * (row[i] - mean[i]);
        }
    }

    public double at(int i) {
        return mean[i];
    }

    /** The standard deviation between seeds. */
    public double spread(int i) {
        return count < 2 ? 0 : Math.sqrt(squares[i] / (count - 1));
    }

    /** How far chance alone may have moved the mean. */
    public double noise(int i) {
        return count < 2 ? 0 : STANDARD_ERRORS * spread(i) / Math.sqrt(count);
    }

    /** The largest finite magnitude. */
    public double largest() {
        if (largest < 0) {
            largest = 0;
            for (double value : mean) {
                if (Math.abs(value) > largest && Double.isFinite(value)) {
                    largest = Math.abs(value);
                }
            }
        }
        return largest;
    }

    /** The furthest that the row gets from its first value. */
    public double travel() {
        double travel = 0;
        for (double value : mean) {
            travel = Math.max(travel, Math.abs(value - mean[0]));
        }
        return travel;
    }
}
