package dtlab.core.draw.game.blaster;

import java.util.List;

/** The outlines of the game's objects, as x0, y0, x1, y1 and so on. Each has a radius of about 1 and points along x. */
final class Shapes {
    static final double[] SHIP = {1.15, 0, -0.8, 0.7, -0.42, 0, -0.8, -0.7};
    static final double[] FLAME = {-0.62, 0.36, -2.1, 0, -0.62, -0.36};
    static final double[] SHORT_FLAME = {-0.62, 0.36, -1.6, 0, -0.62, -0.36};
    static final double[] HULL = {-1.25, -0.1, -0.55, 0.25, 0.55, 0.25, 1.25, -0.1, 0.55, -0.5, -0.55, -0.5};
    static final double[] DOME = {-0.46, 0.32, -0.3, 0.66, 0, 0.76, 0.3, 0.66, 0.46, 0.32};

    /** The player's missile is a long dart, and a saucer's a star, so that they differ without colour. */
    static final double[] DART = {1, 0, 0.4, 0.3, -1.2, 0, 0.4, -0.3};

    static final double[] STAR = {1, 0, 0.3, 0.3, 0, 1, -0.3, 0.3, -1, 0, -0.3, -0.3, 0, -1, 0.3, -0.3};

    static final double[] RING = around(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1);

    /** How far each corner of a rock is from its middle. */
    private static final List<double[]> ROCKS = List.of(
            around(1.05, 0.95, 0.62, 1.08, 1, 0.84, 1.1, 0.98, 0.7, 1.06),
            around(1.08, 0.72, 1.02, 1.08, 0.9, 1.06, 0.66, 1.04, 1.08, 0.94),
            around(0.68, 1.08, 1.02, 0.92, 1.1, 1, 1.04, 0.74, 1.1, 1.02));

    private Shapes() {}

    static double[] rock(int look) {
        return ROCKS.get(Math.floorMod(look, ROCKS.size()));
    }

    private static double[] around(double... radii) {
        double[] points = new double[2 * radii.length];
        for (int i = 0; i < radii.length; i++) {
            points[2 * i] = radii[i] * StrictMath.cos(2 * Math.PI * i / radii.length);
            points[2 * i + 1] = radii[i] * StrictMath.sin(2 * Math.PI * i / radii.length);
        }
        return points;
    }
}
