package dtlab.core.draw.surface;

/** The things that games and scenery share, so that a wall or a coin looks the same everywhere. */
public final class Sprites {
    private static final int GOLD = 0xFFF2B705;
    private static final int DARK_GOLD = 0xFF9A6A00;
    private static final double BRICK = 14;
    private static final int MOST_COURSES = 60;

    private Sprites() {}

    /** Earth with a strip of grass on top: the ground, a ledge or a platform. */
    public static void ground(Pen pen, Box box) {
        Palette palette = pen.palette();
        pen.fill(box, palette.ground());
        pen.fill(box.topPart(Math.min(box.height() / 2, 5)), palette.onSky(palette.good(), 0.7));
    }

    public static void wall(Pen pen, Box box) {
        Palette palette = pen.palette();
        pen.fill(box, palette.ground());
        int mortar = palette.solid();
        double course = Math.max(BRICK, box.height() / MOST_COURSES);
        for (int row = 0; (row + 1) * course < box.height(); row++) {
            double y = box.bottom() - (row + 1) * course;
            pen.horizontalLine(box.x(), box.right(), y, 1.5, mortar);
            if (box.width() >= BRICK) {
                pen.verticalLine(box.x() + box.width() * (row % 2 == 0 ? 0.35 : 0.65), y, y + course, 1.5, mortar);
            }
        }
    }

    /** The colour of a coin, and of the heart of a flame. */
    public static int gold(Palette palette) {
        return palette.equals(Palette.GREYSCALE) ? palette.grid() : GOLD;
    }

    /** A coin by its centre and its diameter. */
    public static void coin(Pen pen, double x, double y, double size) {
        int rim = pen.palette().equals(Palette.GREYSCALE) ? pen.palette().muted() : DARK_GOLD;
        pen.surface().fillPolygon(LaneMarker.circle(x, y, size / 2), rim);
        pen.surface().fillPolygon(LaneMarker.circle(x, y, size * 0.4), gold(pen.palette()));
        pen.verticalLine(x, y - size * 0.2, y + size * 0.2, size * 0.13, rim);
    }

    /** A chequered flag by the foot of its pole. */
    public static void flag(Pen pen, double x, double foot, double height) {
        Palette palette = pen.palette();
        double square = Math.max(2, Math.rint(height / 8));
        var cloth = new Box(Math.rint(x), Math.rint(foot - height), 4 * square, 3 * square);
        pen.fill(cloth.inset(-1, -1), palette.ink());
        for (int i = 0; i < 12; i++) {
            int row = i / 4;
            if ((i % 4 + row) % 2 == 0) {
                pen.fill(
                        new Box(cloth.x() + i % 4 * square, cloth.y() + row * square, square, square), palette.panel());
            }
        }
        pen.verticalLine(x, foot - height - 2, foot, Math.max(2, height / 22), palette.ink());
    }
}
