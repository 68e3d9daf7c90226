package dtlab.core.scene.world.dash;

import static dtlab.core.scene.Slot.VY;
import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;
import static dtlab.core.scene.world.dash.DashSlot.BOOST;
import static dtlab.core.scene.world.dash.DashSlot.LAST_PLATFORM;
import static dtlab.core.scene.world.dash.DashSlot.LAST_X;
import static dtlab.core.scene.world.dash.DashSlot.LAST_Y;
import static dtlab.core.scene.world.dash.DashSlot.ON_GROUND;
import static dtlab.core.scene.world.dash.DashSlot.PLATFORM;
import static dtlab.core.scene.world.dash.DashSlot.RIDING;
import static dtlab.core.scene.world.dash.DashSlot.SWEEP;

import dtlab.core.scene.Extent;

/** Keeps the block out of the level's solids. A step is swept sideways first, and then up or down. */
final class Collisions {
    private static final double HALF = Level.BLOCK / 2;

    /** An overlap of less than this is only rounding. */
    static final double SKIN = 1e-6;

    private Collisions() {}

    /** Cuts short the move from the last position to the new one, and notes what the block stands on. */
    static void resolve(double[] s) {
        Extent platform = Level.platform(s[PLATFORM]);
        double carried =
                s[RIDING] * (platform.left() - Level.platform(s[LAST_PLATFORM]).left());
        double wanted = s[X] + carried;
        // The thin wall is missed if the block is already past it where the tested part of its path begins.
        double testedFrom = wanted - s[SWEEP];
        boolean missesWall = !spans(Level.THIN_WALL, Math.min(testedFrom, wanted), Math.max(testedFrom, wanted));
        s[X] = sweepAcross(s[LAST_X], wanted, s[LAST_Y], missesWall);

        double floor = floorUnder(s[X], s[LAST_Y]);
        floor = Math.max(floor, Math.max(topOf(Level.LEDGE, s[X], s[LAST_Y]), topOf(platform, s[X], s[LAST_Y])));
        boolean landed = s[Y] <= floor + SKIN && s[VY] <= 0;
        s[Y] = landed ? floor : Math.max(s[Y], floor);
        s[VY] = landed ? 0 : s[VY];
        s[ON_GROUND] = landed ? 1 : 0;
        s[RIDING] = landed && floor == topOf(platform, s[X], s[LAST_Y]) ? 1 : 0;

        boolean onPad = s[X] > s[LAST_X] && s[X] >= Level.PAD && s[LAST_X] < Level.PAD + Level.PAD_WIDTH;
        if (s[BOOST] == 0 && landed && onPad) {
            s[X] = Level.PAD;
            s[BOOST] = 1;
        } else if (!landed || s[X] != wanted) {
            s[BOOST] = 0;
        }
    }

    /** How far a block at a height gets on its way from one x to another. */
    static double sweepAcross(double from, double to, double y, boolean missesThinWall) {
        double reached = Math.max(HALF, Math.min(Level.LENGTH - HALF, to));
        for (Extent solid : Level.SOLIDS) {
            if (y < solid.top() - SKIN && !(missesThinWall && solid.equals(Level.THIN_WALL))) {
                reached = from < solid.left()
                        ? Math.min(reached, solid.left() - HALF)
                        : Math.max(reached, solid.right() + HALF);
            }
        }
        return reached;
    }

    /** The top of the highest solid under a block. No solid overhangs, so there are no ceilings. */
    static double floorUnder(double x, double y) {
        double floor = Double.NEGATIVE_INFINITY;
        for (Extent solid : Level.SOLIDS) {
            floor = Math.max(floor, topOf(solid, x, y));
        }
        return floor;
    }

    static boolean isInside(double x, double y) {
        for (Extent solid : Level.SOLIDS) {
            if (spans(solid, x, x) && y < solid.top() - SKIN && y + Level.BLOCK > solid.bottom() + SKIN) {
                return true;
            }
        }
        return false;
    }

    /** The top of a thing if it is under the block, and else minus infinity. */
    private static double topOf(Extent thing, double x, double y) {
        return spans(thing, x, x) && y >= thing.top() - SKIN ? thing.top() : Double.NEGATIVE_INFINITY;
    }

    /** Whether a block anywhere between two positions shares some x with a thing. */
    static boolean spans(Extent thing, double leftmost, double rightmost) {
        return rightmost + HALF > thing.left() + SKIN && leftmost - HALF < thing.right() - SKIN;
    }
}
