package dtlab.core.loop;

/** What a loop is told about one frame, and what it answers. A lane reuses one for all its frames. */
public final class FramePlan {
    private double raw;
    private double timeScale;
    private double dt;
    private long steps;
    private double step;
    private double lastStep;
    private double alpha;
    private double added = Double.NaN;
    private double period = Double.NaN;
    private double owed;

    /** Starts a frame: the clamp applies first, then the time scale. */
    public void begin(double rawDt, double clamp, double scale) {
        raw = rawDt;
        timeScale = scale;
        dt = (rawDt < clamp ? rawDt : clamp) * scale + 0.0;
        alpha = Double.NaN;
    }

    /** Runs this many steps of one size. */
    public void run(long count, double size) {
        run(count, size, size);
    }

    /** Runs this many steps, of which the last has a size of its own. */
    public void run(long count, double size, double lastSize) {
        steps = count;
        step = size;
        lastStep = lastSize;
    }

    /** Records an engine's accumulator: the time that this frame adds, that one step uses up, and that is left over. */
    public void reportAccumulator(double addedSeconds, double periodSeconds, double leftSeconds) {
        added = addedSeconds;
        period = periodSeconds;
        owed = leftSeconds;
    }

    /** The time that this frame added to the accumulator; NaN for a loop that does not report one. */
    public double added() {
        return added;
    }

    public double period() {
        return period;
    }

    public double owed() {
        return owed;
    }

    /** The length of the frame by the clock, before the clamp and the time scale. */
    public double raw() {
        return raw;
    }

    public double timeScale() {
        return timeScale;
    }

    public double dt() {
        return dt;
    }

    /** For a loop that works out its own dt; NaN if it has none. */
    public void dt(double seconds) {
        dt = seconds;
    }

    public long steps() {
        return steps;
    }

    public double step() {
        return step;
    }

    public double lastStep() {
        return lastStep;
    }

    /** Time still owed after the steps, as a share of one step; NaN for a loop without an accumulator. */
    public double alpha() {
        return alpha;
    }

    public void alpha(double share) {
        alpha = share;
    }
}
