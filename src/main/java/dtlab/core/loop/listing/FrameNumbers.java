package dtlab.core.loop.listing;

/**
 * What was recorded of one frame on its way from the clock to its steps. Times are in seconds.
 *
 * @param frame counts from 1
 * @param length the real time that the frame took
 * @param raw the same by the game's clock
 * @param dt NaN where the loop has none
 * @param alpha NaN where the loop has none
 */
public record FrameNumbers(
        int frame,
        double length,
        double raw,
        double clamp,
        double timeScale,
        double dt,
        int steps,
        double step,
        double lastStep,
        double alpha,
        Budget budget) {
    /** Less time than this, in seconds, is a rounding error. */
    public static final double NEGLIGIBLE = 1e-7;

    /**
     * The time that the frame had for its steps. A loop without an accumulator carries and leaves none.
     *
     * @param period what one step uses up, which under a time scale need not be what it simulates
     */
    public record Budget(double carried, double added, double period, double left) {
        public double total() {
            return carried + added;
        }
    }

    /** The size of a step, counting from 1. */
    public double size(int number) {
        return number < steps ? step : lastStep;
    }

    /** The game time that the first {@code count} steps simulate. */
    public double simulated(int count) {
        return count == 0 ? 0 : (count - 1) * step + size(count);
    }

    /** How much of the budget the first {@code count} steps use up. */
    public double spent(int count) {
        return step == lastStep ? count * budget.period : simulated(count);
    }

    /** The part of the budget that is neither spent nor left for the next frame. */
    public double dropped() {
        double dropped = budget.total() - spent(steps) - budget.left;
        return dropped > NEGLIGIBLE ? dropped : 0;
    }
}
