package dtlab.core.draw.view.area;

/**
 * One step as a shape whose area is the distance that the step moved the block. In a very long run a bar stands for
 * several steps.
 *
 * @param frame the frame that shows the step
 * @param start the left edge, in seconds
 * @param skipped the time after {@code end} that passed and was never simulated
 * @param left the velocity at the left edge; it differs from {@code right} only in a trapezoid
 * @param sum the area of this bar and all before it, in pixels
 */
record Bar(int frame, double start, double end, double skipped, double left, double right, double sum) {
    double area() {
        return (left + right) / 2 * (end - start);
    }

    double heightAt(double seconds) {
        return left + (right - left) * (seconds - start) / (end - start);
    }

    /** Whether it goes on after the exact motion has stopped, and is not just a late lane on its way to the wall. */
    boolean overshoots(ExactMotion exact) {
        return end > exact.stop() && (exact.isRise() || sum > exact.distance(end) + 1e-6);
    }

    /** How much further the step went than the exact motion does in the same time. */
    double error(ExactMotion exact) {
        return area() - (exact.distance(end) - exact.distance(start));
    }
}
