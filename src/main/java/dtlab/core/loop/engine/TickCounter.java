package dtlab.core.loop.engine;

/**
 * An engine's clock, which counts whole ticks. A fraction of a tick carries over to the next frame.
 */
final class TickCounter {
    /** The share of a tick by which a double may fall short of a whole count. */
    private static final double SLACK = 1e-3;

    private final double perSecond;
    private double fraction;

    TickCounter(double perSecond) {
        this.perSecond = perSecond;
    }

    /** The ticks that pass in a frame: a whole number, in a double because a clock bug can make it huge. */
    double ticks(double seconds) {
        double exact = fraction + seconds * perSecond;
        double whole = Math.floor(exact + SLACK);
        fraction = exact - whole;
        return whole;
    }
}
