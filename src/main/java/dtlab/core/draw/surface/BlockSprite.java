package dtlab.core.draw.surface;

/** The block that every lane moves: a rounded square with a face. It is placed by its centre. */
public record BlockSprite(double x, double y, double size) {
    /** A corner's radius, as a share of the size. */
    private static final double ROUNDING = 0.2;

    /** Below this size a copy is a plain square, which is several times quicker to draw. */
    private static final double ROUNDED_FROM = 18;

    /** What the face shows. */
    public enum Face {
        RIGHT,
        LEFT,
        ASLEEP
    }

    public void paint(Pen pen, int colour, Face face) {
        pen.surface().fillPolygon(outline(), colour);
        int white = pen.palette().sky();
        for (int eye = 0; eye < 2; eye++) {
            if (face == Face.ASLEEP) {
                pen.surface().fillRect(x + size * (eye * 0.38 - 0.32), y - size * 0.1, size * 0.26, size * 0.09, white);
            } else {
                double centre = x + (face == Face.LEFT ? -1 : 1) * size * (0.04 + eye * 0.24);
                pen.surface().fillRect(centre - size * 0.065, y - size * 0.26, size * 0.13, size * 0.28, white);
            }
        }
    }

    /** An earlier frame's block, with no face. */
    public void paintCopy(Pen pen, int colour) {
        if (size < ROUNDED_FROM) {
            pen.surface().fillRect(x - size / 2, y - size / 2, size, size, colour);
        } else {
            pen.surface().fillPolygon(outline(), colour);
        }
    }

    /** The empty outline that stands where the block ought to be. */
    public void paintGhost(Pen pen) {
        paintOutline(pen, pen.palette().ink());
    }

    public void paintOutline(Pen pen, int colour) {
        pen.outline(new BlockSprite(x, y, size + 3).outline(), Math.max(1.75, Math.min(3, size / 14)), colour);
    }

    private double[] outline() {
        double half = size / 2;
        double edge = half - size * ROUNDING;
        double bend = half - size * ROUNDING * 0.3;
        return new double[] {
            x - edge, y - half, x + edge, y - half, x + bend, y - bend, x + half, y - edge, x + half, y + edge,
            x + bend, y + bend, x + edge, y + half, x - edge, y + half, x - bend, y + bend, x - half, y + edge,
            x - half, y - edge, x - bend, y - bend
        };
    }
}
