package dtlab.core.check.compare;

/** One variable after every frame of one run. With chance, it is the mean and the spread over many seeds. */
public final class Series {
    /** Standard errors that chance is allowed. Every frame of every run is a test, so the usual 2 or 3 is too few. */
    private static final double STANDARD_ERRORS = 4.5;

    private final FrameSchedule schedule;

    /** The first seed's values, from which the others are measured so that a far origin costs no precision. */
    private double[] first = {};

    /** The sums of the first to fourth powers of those differences, four to a frame. */
    private double[] sums = {};

    private int seeds;

    /** Worked out when first asked for, which is after the last seed. A reference is asked once for every run. */
    private final double[] ranges = {Double.NaN, Double.NaN};

    private double activity = Double.NaN;
    private int divergedAt = -1;

    Series(FrameSchedule schedule) {
        this.schedule = schedule;
    }

    /** One run, with a value for the start and for each frame. */
    public static Series of(FrameSchedule schedule, double[] values) {
        var series = new Series(schedule);
        series.add(values);
        return series;
    }

    void add(double[] values) {
        if (++seeds == 1) {
            first = values.clone();
            return;
        }
        if (seeds == 2) {
            sums = new double[4 * first.length];
        }
        for (int frame = 0; frame < first.length; frame++) {
            double off = values[frame] - first[frame];
            double square = off * off;
            sums[4 * frame] += off;
            sums[4 * frame + 1] += square;
            sums[4 * frame + 2] += square * off;
            sums[4 * frame + 3] += square * square;
        }
    }

    public FrameSchedule schedule() {
        return schedule;
    }

    public int frames() {
        return first.length - 1;
    }

    /** Frame 0 is the start. */
    public double at(int frame) {
        return seeds == 1 ? first[frame] : first[frame] + sums[4 * frame] / seeds;
    }

    public double end() {
        return at(frames());
    }

    /** The standard deviation between seeds. */
    public double spread(int frame) {
        if (seeds == 1) {
            return 0;
        }
        double mean = sums[4 * frame] / seeds;
        return Math.sqrt(Math.max(0, sums[4 * frame + 1] / seeds - mean * mean));
    }

    /** How far chance alone may have moved the mean. */
    public double noise(int frame) {
        return seeds == 1 ? 0 : STANDARD_ERRORS * spread(frame) / Math.sqrt(seeds);
    }

    /** How far chance alone may have moved the spread. Rare events make that far, through the fourth moment. */
    double spreadNoise(int frame) {
        double spread = spread(frame);
        if (spread == 0) {
            return 0;
        }
        double mean = sums[4 * frame] / seeds;
        double fourth =
                (sums[4 * frame + 3] - 4 * mean * sums[4 * frame + 2] + 6 * mean * mean * sums[4 * frame + 1]) / seeds
                        - 3 * mean * mean * mean * mean;
        double variance = spread * spread;
        return STANDARD_ERRORS * Math.sqrt(Math.max(0, fourth - variance * variance) / seeds) / (2 * spread);
    }

    /** From its lowest to its highest finite value, from frame 0 or 1 on; or its spread, if that is larger. */
    public double range(int from) {
        if (Double.isNaN(ranges[from])) {
            ranges[from] = measureRange(from);
        }
        return ranges[from];
    }

    private double measureRange(int from) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int frame = from; frame <= frames(); frame++) {
            double value = at(frame);
            if (Double.isFinite(value)) {
                low = value < low ? value : low;
                high = value > high ? value : high;
            }
        }
        double spread = spread(frames());
        return Math.max(high > low ? high - low : 0, Double.isFinite(spread) ? spread : 0);
    }

    /** The whole way that it goes, up and down. */
    public double activity() {
        if (Double.isNaN(activity)) {
            activity = 0;
            for (int frame = 2; frame <= frames(); frame++) {
                activity += Math.abs(at(frame) - at(frame - 1));
            }
        }
        return activity;
    }

    /** The first frame in which it is infinite or NaN, or 0. */
    public int divergedAt() {
        if (divergedAt < 0) {
            divergedAt = 0;
            for (int frame = frames(); frame > 0; frame--) {
                divergedAt = Double.isFinite(at(frame)) ? divergedAt : frame;
            }
        }
        return divergedAt;
    }

    /** Differences below this are rounding. */
    double rounding() {
        return 1e-11 * (Math.abs(at(0)) + Math.abs(end())) + Double.MIN_NORMAL;
    }
}
