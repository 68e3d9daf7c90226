package dtlab.core.draw.game.dash;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.scene.Extent;
import dtlab.core.scene.world.dash.Level;

/** The water in the pits, and clouds and hills that scroll more slowly than the level and so look far away. */
final class BackdropPainter {
    private static final double CLOUD_SPACING = 430;
    private static final double HILL_SPACING = 520;
    private static final double TERRACE = 17;
    private static final double WATER_LEVEL = -28;

    /** How fast each layer scrolls, as a share of the level's speed. */
    private static final double CLOUD_PARALLAX = 0.15;

    private static final double HILL_PARALLAX = 0.35;

    /** A very wide, low stage would hold hundreds. */
    private static final int MOST_IN_A_LAYER = 16;

    private BackdropPainter() {}

    /** Paints the thing of an index with its left edge at a stage's x. */
    @FunctionalInterface
    private interface Repeated {
        void paint(int index, double x);
    }

    static void paint(Pen pen, FollowCamera camera) {
        repeat(camera, CLOUD_PARALLAX, CLOUD_SPACING, (index, x) -> cloud(pen, camera, index, x));
        repeat(camera, HILL_PARALLAX, HILL_SPACING, (index, x) -> hill(pen, camera, index, x));
        int water = pen.palette().onSky(pen.palette().accent(), 0.4);
        for (int i = 1; i < Level.EARTH.size(); i++) {
            Extent bank = Level.EARTH.get(i - 1);
            double from = bank.right();
            double to = Level.EARTH.get(i).left();
            var pit = new Extent(from, bank.bottom(), to, WATER_LEVEL);
            if (pit.width() > 0 && camera.sees(pit.left(), pit.right())) {
                pen.fill(camera.boxOf(pit), water);
            }
        }
    }

    private static void repeat(FollowCamera camera, double parallax, double spacing, Repeated thing) {
        double scrolled = camera.left() * parallax;
        int first = (int) (scrolled / spacing);
        for (int index = first; index < first + MOST_IN_A_LAYER; index++) {
            double x = camera.box().x() + (index * spacing - scrolled) * camera.scale();
            if (x < camera.box().right()) {
                thing.paint(index, x);
            }
        }
    }

    private static void cloud(Pen pen, FollowCamera camera, int index, double x) {
        double unit = 13 * camera.scale();
        double left = Math.rint(x + (14 + index % 3 * 4) * unit);
        double base = Math.rint(camera.y(135 + index * 2 % 3 * 20));
        int colour = pen.palette().onSky(pen.palette().accent(), 0.1);
        pen.fill(new Box(left, base - unit, 8 * unit, unit), colour);
        pen.fill(new Box(left + unit, base - 1.8 * unit, 5.5 * unit, unit), colour);
        pen.fill(new Box(left + 2.2 * unit, base - 2.5 * unit, 2.6 * unit, unit), colour);
    }

    /** A hill of terraces: rectangles cost far less to fill than a polygon of their size. */
    private static void hill(Pen pen, FollowCamera camera, int index, double x) {
        int terraces = 4 + index * 2 % 3;
        int colour = pen.palette().onSky(pen.palette().good(), 0.13);
        double inset = 0;
        for (int i = 0; i < terraces; i++) {
            double top = Math.rint(camera.y(TERRACE * (i + 1)));
            double width = (terraces * 74 - 2 * inset) * camera.scale();
            pen.fill(
                    new Box(
                            Math.rint(x + inset * camera.scale()),
                            top,
                            Math.rint(width),
                            Math.rint(camera.y(i == 0 ? WATER_LEVEL : TERRACE * i)) - top + 1),
                    colour);
            inset += 20 + 5 * i;
        }
    }
}
