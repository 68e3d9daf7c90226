package dtlab.core.math;

/**
 * A sum that does not drift. 1/60 has no exact double, so a plain sum of 216,000 frames misses the hour. Knuth's TwoSum
 * finds what each addition rounds off, and this class keeps those errors in a second sum.
 */
public final class CompensatedSum {
    private double sum;
    private double error;

    public void add(double value) {
        double next = sum + value;
        double added = next - sum;
        error += (sum - (next - added)) + (value - added);
        sum = next;
    }

    public double value() {
        return sum + error;
    }

    public void set(CompensatedSum other) {
        sum = other.sum;
        error = other.error;
    }
}
