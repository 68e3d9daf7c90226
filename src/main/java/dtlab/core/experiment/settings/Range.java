package dtlab.core.experiment.settings;

/**
 * The unit of a number, and the values that it may have.
 *
 * @param switchable whether it may be {@code off}, which is stored as infinity
 */
public record Range(Unit unit, double min, double max, boolean switchable) {
    /** What a number measures. */
    public enum Unit {
        COUNT,
        SECONDS,
        /** Seconds, for a time of about one frame. A large number without a unit was probably meant as milliseconds. */
        FRAME_SECONDS,
        FRAMES_PER_SECOND,
        /** A multiplier. */
        FACTOR,
        /** A part of a whole. */
        SHARE
    }

    /** As a lower bound: anything above 0. */
    public static final double POSITIVE = Double.MIN_VALUE;

    /** About 300 years: room for a clock that counts from 1970. */
    private static final double LONGEST_UPTIME = 1e10;

    public static final Range DURATION = of(Unit.SECONDS, POSITIVE, Limits.DURATION_SECONDS);
    public static final Range MOMENT = of(Unit.SECONDS, 0, Limits.DURATION_SECONDS);
    public static final Range FRAME = of(Unit.FRAME_SECONDS, POSITIVE, Limits.DURATION_SECONDS);
    public static final Range UPTIME = of(Unit.SECONDS, 0, LONGEST_UPTIME);
    public static final Range CLOCK_JUMP = of(Unit.SECONDS, -LONGEST_UPTIME, LONGEST_UPTIME);
    public static final Range FPS = of(Unit.FRAMES_PER_SECOND, Limits.MIN_FPS, Limits.MAX_FPS);
    public static final Range TIME_SCALE = of(Unit.FACTOR, 0, Limits.TIME_SCALE);
    public static final Range SHARE = of(Unit.SHARE, 0, 1);
    public static final Range STEPS = of(Unit.COUNT, 1, (double) Limits.STEPS);

    static Range of(Unit unit, double min, double max) {
        return new Range(unit, min, max, false);
    }

    Range orOff() {
        return new Range(unit, min, max, true);
    }
}
