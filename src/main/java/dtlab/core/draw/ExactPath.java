package dtlab.core.draw;

import dtlab.core.experiment.run.Recording;
import dtlab.core.scene.Extent;
import dtlab.core.scene.Viewpoint;
import dtlab.core.scene.World;
import java.util.Arrays;
import java.util.Objects;

/** The whole path that a lane's block ought to take, in the two directions that its stage shows. */
public final class ExactPath {
    private static final int POINTS_PER_SECOND = 90;
    private static final int FEWEST_POINTS = 120;
    private static final int MOST_POINTS = 900;

    private final double[] points;

    private final double interval;

    private ExactPath(double[] points, double interval) {
        this.points = points;
        this.interval = interval;
    }

    /** The seconds between two points. */
    public double interval() {
        return interval;
    }

    /** The path up to a real time. In slow motion it goes on to where the block would be at full speed. */
    static ExactPath of(Recording lane, double realSeconds) {
        World world = lane.world();
        Viewpoint view = world.viewpoint();
        boolean closedForm = view.across() != Viewpoint.TIME
                && world.exact(0) != null
                && !lane.hasTarget()
                && lane.setup().script().isEmpty();
        if (!closedForm && (view.sameScale() || lane.frames() == 0)) {
            // A field that wraps around has no one path, and a game still being played has no future.
            return new ExactPath(new double[0], 1);
        }
        double seconds = closedForm ? gameSeconds(lane, realSeconds) : realSeconds;
        int count = (int) Math.max(FEWEST_POINTS, Math.min(MOST_POINTS, seconds * POINTS_PER_SECOND));
        double[] points = new double[2 * (count + 1)];
        for (int i = 0; i <= count; i++) {
            double time = seconds * i / count;
            double[] state = closedForm ? Objects.requireNonNull(world.exact(time)) : lane.ghost(time);
            points[2 * i] = view.across() == Viewpoint.TIME ? time : state[view.across()];
            points[2 * i + 1] = state[view.up()];
            if (view.sameScale() && i > 2 && distance(points, i, 0) < distance(points, i, i - 1)) {
                // An orbit is drawn once round, or its dashes would fill each other's gaps.
                return new ExactPath(Arrays.copyOf(points, 2 * (i + 1)), seconds / count);
            }
        }
        return new ExactPath(points, seconds / count);
    }

    private static double gameSeconds(Recording lane, double realSeconds) {
        double natural = lane.world().naturalSeconds();
        return Math.max(lane.timing().ghostTimeAt(realSeconds), Double.isNaN(natural) ? realSeconds : natural);
    }

    private static double distance(double[] points, int one, int other) {
        return StrictMath.hypot(points[2 * one] - points[2 * other], points[2 * one + 1] - points[2 * other + 1]);
    }

    public int size() {
        return points.length / 2;
    }

    public double across(int index) {
        return points[2 * index];
    }

    public double up(int index) {
        return points[2 * index + 1];
    }

    Extent extent() {
        Extent extent = Extent.ORIGIN;
        for (int i = 0; i < size(); i++) {
            extent = extent.including(across(i), up(i));
        }
        return extent;
    }
}
