package dtlab.core.draw.surface;

/** The shape of a lane's block. These tell sixteen lanes apart with no colour at all. */
public final class LaneMarker {
    /** Outlines in a square from -1 to 1, with y down. */
    private static final double[][] SHAPES = {
        {-1, -1, 1, -1, 1, 1, -1, 1},
        ring(20, 1.06, 1.06),
        {0, -1.15, 1.15, 1, -1.15, 1},
        {0, -1.2, 1.15, -0.1, 0, 1, -1.15, -0.1},
        ring(10, 1.25, 0.62),
        {-1.15, -1, 1.15, -1, 0, 1.1},
        {
            -0.4, -1, 0.4, -1, 0.4, -0.4, 1, -0.4, 1, 0.4, 0.4, 0.4, 0.4, 1, -0.4, 1, -0.4, 0.4, -1, 0.4, -1, -0.4,
            -0.4, -0.4
        },
        {-1, -1, 1, -1, 0.35, 0, 1, 1, -1, 1, -0.35, 0},
        {-1, -1.1, 1.15, 0, -1, 1.1},
        {-1, -1, 1, -1, 1, 1, 0.38, 1, 0.38, -0.2, -0.38, -0.2, -0.38, 1, -1, 1},
        {
            -1.1, -0.6, -0.6, -1.1, 0, -0.5, 0.6, -1.1, 1.1, -0.6, 0.5, 0, 1.1, 0.6, 0.6, 1.1, 0, 0.5, -0.6, 1.1, -1.1,
            0.6, -0.5, 0
        },
        {1, -1.1, 1, 1.1, -1.15, 0},
        {-1, -1, -0.15, -1, -0.15, 0.15, 1, 0.15, 1, 1, -1, 1},
        {-0.45, -1.1, 0.45, -1.1, 0.45, 1, -0.45, 1},
        {-1, -1, -0.38, -1, -0.38, 0.2, 0.38, 0.2, 0.38, -1, 1, -1, 1, 1, -1, 1},
        {0.25, -1, 1.15, -1, -0.25, 1, -1.15, 1},
    };

    private LaneMarker() {}

    public static void fill(Pen pen, int lane, double x, double y, double size) {
        pen.surface().fillPolygon(points(lane, x, y, size), pen.palette().lane(lane));
    }

    public static double[] points(int lane, double x, double y, double size) {
        return placed(SHAPES[lane % SHAPES.length], x, y, size / 2);
    }

    public static double[] circle(double x, double y, double radius) {
        return placed(SHAPES[1], x, y, radius / 1.06);
    }

    private static double[] placed(double[] shape, double x, double y, double radius) {
        double[] points = new double[shape.length];
        for (int i = 0; i < shape.length; i += 2) {
            points[i] = x + shape[i] * radius;
            points[i + 1] = y + shape[i + 1] * radius;
        }
        return points;
    }

    private static double[] ring(int corners, double outer, double inner) {
        double[] points = new double[corners * 2];
        for (int i = 0; i < corners; i++) {
            double radius = i % 2 == 0 ? outer : inner;
            points[2 * i] = radius * StrictMath.sin(2 * Math.PI * i / corners);
            points[2 * i + 1] = -radius * StrictMath.cos(2 * Math.PI * i / corners);
        }
        return points;
    }
}
