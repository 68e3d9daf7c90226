package dtlab.core.loop.engine;

/** The wait of a loop that, once its clock has been set back, runs no frame until the clock has made up the time. */
final class ClockWait {
    /** In seconds. A sum of clock readings that falls short by less has only been rounded. */
    private static final double SLACK = 1e-7;

    private boolean waiting;

    /** Whether the wait goes on. It ends when the clock is {@code due} seconds past the last frame that ran. */
    boolean holds(double raw, double due) {
        waiting = (waiting || raw < 0) && raw < due - SLACK;
        return waiting;
    }
}
