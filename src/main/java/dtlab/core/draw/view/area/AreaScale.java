package dtlab.core.draw.view.area;

import dtlab.core.scene.Extent;
import java.util.Arrays;
import java.util.List;

/**
 * The ranges that all lanes share.
 *
 * @param plot seconds across, and velocity up
 * @param distance the length of the whole column or track, in the scene's pixels
 */
record AreaScale(Extent plot, double distance) {
    /** No lane stretches a range to more than this many times the exact motion's. */
    private static final double WIDEST = 2.5;

    /** A stray bar is cut off at this many times the exact velocity. */
    private static final double TALLEST = 1.6;

    /** A lane that is too fast throughout may stretch the velocities and the track this far. */
    private static final double FASTEST = 8;

    /** Room above the exact height, so that the column's scale stays put while the frame rate is above about 15. */
    private static final double HEADROOM = 7 / 6.0;

    /** {@code seconds} is the time that is due by the end of the run. */
    static AreaScale of(ExactMotion exact, List<List<Bar>> lanes, double seconds) {
        double speed = exact.startVelocity();
        double end = 0;
        double highest = speed;
        double lowest = 0;
        double usual = speed;
        double furthest = 0;
        for (List<Bar> bars : lanes) {
            for (Bar bar : bars) {
                end = Math.max(end, bar.end());
                highest = Math.max(highest, bar.left());
                lowest = Math.min(lowest, bar.left());
                furthest = Math.max(furthest, bar.sum());
            }
            double[] heights = bars.stream().mapToDouble(Bar::left).toArray();
            Arrays.sort(heights);
            usual = heights.length == 0 ? usual : Math.max(usual, heights[heights.length / 2]);
        }
        double top = Math.min(highest, Math.min(FASTEST * speed, Math.max(TALLEST * speed, usual)));
        if (exact.isRise()) {
            double height = exact.distance(exact.stop());
            return new AreaScale(
                    new Extent(0, 0, within(end, exact.stop(), WIDEST * exact.stop()), top),
                    within(furthest, HEADROOM * height, WIDEST * height));
        }
        return new AreaScale(
                new Extent(0, Math.max(-speed, lowest), seconds, top),
                within(furthest, speed * seconds, FASTEST * speed * seconds));
    }

    static double within(double value, double low, double high) {
        return Math.max(low, Math.min(high, value));
    }
}
