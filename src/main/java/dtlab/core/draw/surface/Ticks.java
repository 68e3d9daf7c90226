package dtlab.core.draw.surface;

import java.util.stream.IntStream;

/** Round numbers along an axis. */
public final class Ticks {
    private Ticks() {}

    /** Multiples of 1, 2 or 5 times a power of ten between two values, at most {@code most} intervals of them. */
    public static double[] between(double low, double high, double most) {
        double rough = (high - low) / Math.max(1, most);
        if (!(rough > 0) || !Double.isFinite(rough)) {
            return new double[0];
        }
        double power = StrictMath.pow(10, Math.floor(StrictMath.log10(rough)));
        double step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
        double first = Math.ceil(low / step - 1e-9);
        int count = (int) Math.min(200, Math.floor(high / step + 1e-9) - first + 1);
        return IntStream.range(0, count)
                .mapToDouble(i -> (first + i) * step + 0.0)
                .toArray();
    }
}
