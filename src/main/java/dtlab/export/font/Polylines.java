package dtlab.export.font;

import java.awt.geom.Path2D;

/** Turns a surface's points, given as x, y, x, y and so on, into a Java2D path. */
public final class Polylines {
    private Polylines() {}

    public static Path2D toPath(double[] points, double scale) {
        var path = new Path2D.Double(Path2D.WIND_NON_ZERO, points.length / 2);
        path.moveTo(points[0] * scale, points[1] * scale);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i] * scale, points[i + 1] * scale);
        }
        return path;
    }
}
