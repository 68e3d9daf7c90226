package dtlab.core.draw.plot;

import dtlab.core.draw.surface.Ticks;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The range of one side of a plot. */
record Axis(double low, double high, boolean log) {
    /** Larger values are cut to this size, so that differences stay finite. */
    private static final double LARGEST = 1e300;

    /** Covers the finite values, with a share of their range to spare at each end. A flat range is opened up. */
    static Axis around(DoubleStream values, boolean log, double spare) {
        DoubleSummaryStatistics range = values.map(value -> log ? StrictMath.log10(value) : value)
                .filter(Double::isFinite)
                .map(value -> Math.max(-LARGEST, Math.min(LARGEST, value)))
                .summaryStatistics();
        double low = range.getCount() == 0 ? 0 : range.getMin();
        double high = range.getCount() == 0 ? 0 : range.getMax();
        double size = Math.max(Math.abs(low), Math.abs(high));
        boolean flat = high - low <= Math.max(1e-9, size * 1e-5);
        double pad = flat ? (log || size < 1e-9 ? 1 : size / 10) : (high - low) * spare;
        return new Axis(low - pad, high + pad, log);
    }

    /** From 0 to 1 inside the range. Values outside stop a little beyond it. */
    double share(double value) {
        return Math.max(-0.05, Math.min(1.05, ((log ? StrictMath.log10(value) : value) - low) / (high - low)));
    }

    double[] ticks(double most) {
        if (!log) {
            return Ticks.between(low, high, most);
        }
        if (high - low < 0.7) {
            return Ticks.between(StrictMath.pow(10, low), StrictMath.pow(10, high), most);
        }
        int stride = (int) Math.ceil((high - low) / Math.max(1, most));
        double[] factors = (high - low) * 3 <= most + 2 || high - low < 2 ? new double[] {1, 2, 5} : new double[] {1};
        return IntStream.rangeClosed((int) Math.floor(low), (int) Math.ceil(high))
                .filter(power -> power % stride == 0)
                .boxed()
                .flatMapToDouble(power -> Arrays.stream(factors).map(factor -> factor * StrictMath.pow(10, power)))
                .filter(tick -> share(tick) >= 0 && share(tick) <= 1)
                .toArray();
    }
}
