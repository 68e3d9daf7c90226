package dtlab.core.scene;

import org.jspecify.annotations.Nullable;

/**
 * How a scene is best looked at.
 *
 * @param across the {@link Slot} along the ruler, or {@link #TIME}
 * @param up the slot drawn upwards
 * @param stance where the block is drawn around its position
 * @param shape the shape of stage that suits it
 * @param field the part of the scene to show, or null to fit the motion
 */
public record Viewpoint(
        int across,
        int up,
        Stance stance,
        Shape shape,
        @Nullable Extent field) {
    /** Real time in place of a slot: the trail is then a graph. */
    public static final int TIME = -1;

    /** A field scrolls if it is this many times as long as it is high. */
    private static final double SCROLLS_FROM = 10;

    static final Viewpoint SIDE = new Viewpoint(Slot.X, Slot.Y, Stance.STANDING, Shape.WIDE, null);

    /** What a picture needs most. */
    public enum Shape {
        /** Length, as a race does. */
        WIDE,
        /** Height, as a jump does. */
        TALL,
        /** One scale in both directions, so that a circle looks round. */
        SQUARE
    }

    public boolean sameScale() {
        return shape == Shape.SQUARE;
    }

    /** Whether the scene is a field of fixed size, whose edges wrap around. */
    public boolean isWrappingField() {
        return sameScale() && field != null;
    }

    /** Whether the scene is a level far too long for a stage, which shows the part around the block. */
    public boolean isScrollingField() {
        return field != null && field.width() > SCROLLS_FROM * field.height();
    }

    /** Which point of the block its position is. */
    public enum Stance {
        /** The middle of its feet. */
        STANDING,
        /** Its front foot. */
        LEADING,
        CENTRED
    }
}
