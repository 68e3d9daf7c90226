package dtlab.core.draw.game.dash;

import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.scene.Extent;
import dtlab.core.scene.world.dash.Level;

/**
 * Maps the level onto a stage, so that the block stays in view with more room ahead than behind.
 *
 * @param scale stage units to a pixel of the level; it depends on the box alone, so all lanes share it
 * @param left the level's x at the box's left edge
 * @param groundY where height 0 is on the stage
 */
record FollowCamera(Box box, double scale, double left, double groundY) {
    /** The least of the level that is in view, in pixels: a jump with the block on top and some earth, and its width. */
    private static final double ABOVE_GROUND = 204;

    private static final double BELOW_GROUND = 56;
    private static final double LEAST_WIDTH = 620;

    /** The share of the view that is behind the block. */
    private static final double BEHIND = 0.36;

    static FollowCamera of(Box box, double headroom, double x, double y) {
        double height = Math.max(box.height() / 2, box.height() - Math.max(headroom, box.height() / 16));
        double scale = Math.min(height / (ABOVE_GROUND + BELOW_GROUND), box.width() / LEAST_WIDTH);
        double width = box.width() / scale;
        double left = Math.max(0, Math.min(Level.LENGTH - width, x - BEHIND * width));
        // A box that is higher than it need be gives a quarter of the rest to the earth.
        double earth = BELOW_GROUND * scale + (height - (ABOVE_GROUND + BELOW_GROUND) * scale) / 4;
        double lift = Math.max(0, (Math.min(y, Level.LENGTH) + Level.BLOCK * 1.2) * scale - (height - earth));
        return new FollowCamera(box, scale, left, box.bottom() - earth + lift);
    }

    double x(double across) {
        return box.x() + (across - left) * scale;
    }

    double y(double up) {
        return groundY - Math.max(-Level.LENGTH, Math.min(Level.LENGTH, up)) * scale;
    }

    /** A part of the level on whole units, which are quicker to fill and leave no seams. It ends at the stage's bottom. */
    Box boxOf(Extent extent) {
        double x = Math.rint(x(extent.left()));
        double top = Math.rint(y(extent.top()));
        double bottom = Math.min(box.bottom(), Math.rint(y(extent.bottom())));
        return new Box(x, top, Math.max(1, Math.rint(x(extent.right())) - x), bottom - top);
    }

    /** Whether anything between two x, or within a sprite's width of them, is in view. */
    boolean sees(double from, double to) {
        return x(to + 2 * Level.BLOCK) > box.x() && x(from - 2 * Level.BLOCK) < box.right();
    }

    /** The block with its feet at a place. */
    BlockSprite block(double across, double up) {
        return new BlockSprite(x(across), y(up + Level.BLOCK / 2), Level.BLOCK * scale);
    }
}
