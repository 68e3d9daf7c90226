package dtlab.core.draw.surface;

import java.util.Arrays;

/** A line through points on a surface, which leaves out those that nobody could see. A long stroke is slow to draw. */
public final class Polyline {
    /** How far, in units, the line may pass from a point that it leaves out. */
    private static final double TOLERANCE = 0.25;

    private double[] points = new double[64];
    private int count;
    private double length;

    /** How far the points left out since the last kept one may be from the line, at most. */
    private double error;

    public void add(double x, double y) {
        length += count == 0 ? 0 : Math.abs(x - points[count - 2]) + Math.abs(y - points[count - 1]);
        if (count >= 4) {
            double spanX = x - points[count - 4];
            double spanY = y - points[count - 3];
            double toLastX = points[count - 2] - points[count - 4];
            double toLastY = points[count - 1] - points[count - 3];
            double span = Math.sqrt(spanX * spanX + spanY * spanY);
            double along = spanX * toLastX + spanY * toLastY;
            double off = Math.abs(spanX * toLastY - spanY * toLastX) / Math.max(span, 1e-9);
            if (along >= 0 && along <= span * span && span > 0 && error + off <= TOLERANCE) {
                error += off;
                count -= 2;
            } else {
                error = 0;
            }
        }
        if (count == points.length) {
            points = Arrays.copyOf(points, 2 * count);
        }
        points[count++] = x;
        points[count++] = y;
    }

    /** About how long the line is. */
    public double length() {
        return length;
    }

    /** Pairs of x and y. */
    public double[] points() {
        return Arrays.copyOf(points, count);
    }
}
