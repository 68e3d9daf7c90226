package dtlab.core.draw.game.blaster;

import dtlab.core.draw.surface.Palette;

/**
 * The colours of the screen, which is black in every theme.
 *
 * @param marked the colour of whatever moves without the step factor
 * @param cabinet around the field, where a stage has another shape
 */
record ArcadeColours(int ship, int ink, int muted, int flame, int saucer, int hostile, int marked, int cabinet) {
    static final int SPACE = 0xFF000000;

    static ArcadeColours of(Palette palette, int lane) {
        return palette.equals(Palette.GREYSCALE)
                ? new ArcadeColours(
                        0xFFFFFFFF, 0xFFF4F4F4, 0xFFB0B0B0, 0xFFB8B8B8, 0xFFE0E0E0, 0xFFE8E8E8, 0xFFD0D0D0, 0xFF303030)
                : new ArcadeColours(
                        Palette.DARK.lane(lane),
                        0xFFF2F6FA,
                        0xFFA9B4C0,
                        0xFFFFF0B8,
                        0xFF5CF08A,
                        0xFFFF5CD6,
                        0xFFFFD21F,
                        0xFF232933);
    }

    /** A share of a colour's brightness, as a solid colour. Blending is slow to paint. */
    static int dimmed(int colour, double share) {
        return Palette.mix(SPACE, colour, Math.max(0, Math.min(1, share)));
    }
}
