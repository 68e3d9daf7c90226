package dtlab.core.draw.view.player;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LabelPlacer;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Polyline;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.math.SplitMix64;
import dtlab.core.scene.Extent;
import dtlab.core.scene.Prop;
import dtlab.core.scene.Viewpoint;
import dtlab.core.scene.World;
import java.util.List;
import java.util.Set;

/** Paints a player's screen from far to near: hills, trees, lamp posts with their after-images, the ground, the block. */
final class PlayerPainter {
    /** The block's side in the scene's pixels, unless the scene has its own. */
    private static final double BLOCK = 32;

    /** The block stands this share of the way across the screen. */
    private static final double ANCHOR = 0.36;

    /** How fast the far layers move, as shares of the ground's speed. */
    private static final double HILL_PARALLAX = 0.15;

    private static final double TREE_PARALLAX = 0.45;

    /** The screen is at least this many blocks wide and high, and this many strides wide. */
    private static final double BLOCKS_WIDE = 6;

    private static final double BLOCKS_HIGH = 3;
    private static final double STRIDES_WIDE = 12;

    private final Pen pen;
    private final Palette palette;
    private final LaneMoment moment;
    private final PlayerScale scale;
    private final Box box;
    private final Box free;
    private final List<Prop> props;
    private final int colour;

    /** Screen units to a pixel of the scene. */
    private final double zoom;

    private final double size;
    private final double groundDepth;
    private final double cameraX;

    /** Where the height 0 is on the screen. */
    private final double horizon;

    PlayerPainter(Pen pen, LaneMoment moment, PlayerScale scale, Box box, double headroom) {
        this.pen = pen;
        this.moment = moment;
        this.scale = scale;
        this.box = box;
        palette = pen.palette();
        free = box.below(headroom);
        World world = moment.lane().world();
        props = world.props(moment.lane().state(moment.frame()));
        colour = palette.lane(moment.track().index());
        double block = Double.isFinite(world.blockWidth()) ? world.blockWidth() : BLOCK;
        groundDepth = Math.floor(Math.min(40, free.height() / 7));
        double high = Math.max(BLOCKS_HIGH * BLOCK, scale.highest() - scale.lowest() + 1.2 * block);
        double wide = Math.max(BLOCKS_WIDE * BLOCK, STRIDES_WIDE * scale.stride());
        zoom = Math.max(
                1e-15, Math.min(Math.max(1, free.height() - groundDepth) / high, Math.max(1, box.width()) / wide));
        size = Math.max(10, block * zoom);
        cameraX = cameraAt(moment.frame());
        // The camera moves up or down only for a block that would leave the screen.
        double height = SideView.up(moment.track(), moment.frame());
        double resting = box.bottom() - groundDepth + scale.lowest() * zoom;
        horizon = Math.min(
                box.bottom() - groundDepth + height * zoom, Math.max(resting, free.y() + size + height * zoom));
    }

    private double cameraAt(int frame) {
        return SideView.across(moment.track(), frame);
    }

    private double x(double across) {
        return box.x() + ANCHOR * box.width() + (across - cameraX) * zoom;
    }

    /** Kept just outside the box for anything far above or below it. */
    private double y(double up) {
        return Math.max(box.y() - box.height(), Math.min(box.bottom() + box.height(), horizon - up * zoom));
    }

    void paint(Set<Part> parts) {
        if (free.width() < 1 || free.height() < 1) {
            return;
        }
        double tallest = Math.min(free.height() - groundDepth + scale.lowest() * zoom, 5 * BLOCK * zoom);
        pen.surface().clip(box);
        hills(tallest * 0.8);
        trees(tallest * 0.5);
        lampPosts(tallest * 0.92);
        ground(parts);
        block();
        pen.surface().unclip();
    }

    /** One of a row of things. Its number stays the same as it crosses the screen. */
    private interface Repeated {
        void paint(long number, double x);
    }

    /** Paints things a period apart in a layer, from two before the screen's left edge to one after its right. */
    private void repeat(double period, double parallax, Repeated thing) {
        double leftEdge = cameraX * parallax - ANCHOR * box.width() / zoom;
        long first = (long) Math.floor(leftEdge / period) - 1;
        for (int i = 0; i <= box.width() / (period * zoom) + 3; i++) {
            thing.paint(first + i, box.x() + ((double) (first + i) * period - leftEdge) * zoom);
        }
    }

    /** A number from 0 to 1 that makes each thing of a row unlike its neighbours, so that the eye can follow one. */
    private static double variety(long number) {
        return (SplitMix64.mix(number * 2 + 1) >>> 54) / 1024.0;
    }

    private void hills(double height) {
        var outline = new Polyline();
        double period = scale.period(Math.max(40, height * 1.1) / zoom);
        outline.add(box.x() - 3 * period * zoom, box.bottom() + box.height());
        repeat(period, HILL_PARALLAX, (number, x) -> {
            double share = (number % 2 == 0 ? 0.6 : 0.15) + 0.4 * variety(number);
            outline.add(x - period * zoom * 0.12, y(0) - height * share);
            outline.add(x + period * zoom * 0.12, y(0) - height * share);
        });
        outline.add(box.right() + 4 * period * zoom, box.bottom() + box.height());
        pen.surface().fillPolygon(outline.points(), palette.onSky(palette.solid(), 0.13));
    }

    private void trees(double height) {
        double period = scale.period(Math.max(40, height * 1.5) / zoom);
        int green = palette.onSky(palette.solid(), 0.3);
        repeat(period, TREE_PARALLAX, (number, left) -> {
            double x = left + 0.6 * period * zoom * variety(number + 1000);
            double tall = height * (0.55 + 0.45 * variety(number));
            double crown = y(0) - tall * 0.18;
            pen.fill(new Box(x - tall * 0.04, crown, tall * 0.08, tall * 0.18), green);
            pen.surface()
                    .fillPolygon(new double[] {x - tall * 0.27, crown, x, y(0) - tall, x + tall * 0.27, crown}, green);
        });
    }

    private void lampPosts(double height) {
        double period = scale.period(Math.max(150, box.width() * 0.36) / zoom);
        double lamp = Math.max(4, Math.min(16, height / 9));
        var images = new AfterImages(moment);
        repeat(period, 1, (number, left) -> {
            double x = left + period * zoom / 2;
            double top = y(0) - height + lamp / 2;
            images.paint(pen, new Box(x, top, period * zoom, height - lamp / 2), zoom, lamp);
            pen.verticalLine(
                    x, top, Math.max(top, y(groundAt(((double) number + 0.5) * period))), lamp / 2.5, palette.ground());
            pen.fill(new Box(x - lamp * 0.7, top - lamp / 2, lamp * 1.4, lamp), palette.ground());
            pen.fill(new Box(x - lamp * 0.45, top - lamp / 4, lamp * 0.9, lamp / 2), palette.sky());
        });
    }

    /** The height of a pit's floor at a place, or else 0. */
    private double groundAt(double across) {
        double height = 0;
        for (Prop prop : props) {
            if (prop instanceof Prop.Solid solid && across >= solid.left() && across < solid.right()) {
                height = Math.min(height, solid.top());
            }
        }
        return height;
    }

    private void ground(Set<Part> parts) {
        Extent field = moment.track().view().field();
        if (field == null) {
            bricks(box.x(), box.right(), y(0));
        } else {
            // A level's platforms are its ground. Plain ground goes on beyond its two ends.
            bricks(box.x(), x(field.left()), y(0));
            bricks(x(field.right()), box.right(), y(0));
        }
        for (Prop prop : props) {
            if (prop instanceof Prop.Solid solid) {
                double top = Math.max(free.y(), y(solid.top()));
                bricks(x(solid.left()), Math.max(x(solid.left()) + 3, x(solid.right())), top);
            } else if (prop instanceof Prop.Level level) {
                pen.horizontalLine(box.x(), box.right(), y(level.y()), 3, palette.solid());
                if (parts.contains(Part.RULER) && free.contains(free.x(), y(level.y()))) {
                    new LabelPlacer(pen, free)
                            .text(
                                    pen.say(level.label()),
                                    box.right(),
                                    y(level.y()) - 10,
                                    Pen.RIGHT,
                                    TextStyle.SMALL,
                                    palette.muted());
                }
            }
        }
    }

    /** A wall down to the screen's lower edge, with one course of paving stones along its top. */
    private void bricks(double from, double to, double top) {
        double left = Math.max(box.x(), Math.floor(from));
        double right = Math.min(box.right(), Math.ceil(to));
        if (right <= left || top >= box.bottom()) {
            return;
        }
        pen.fill(new Box(left, top, right - left, box.bottom() - top), palette.ground());
        double period = scale.period(24 / zoom);
        repeat(period, 1, (number, x) -> {
            double start = Math.max(left + 1, x + 1.5);
            double end = Math.min(right - 1, x + period * zoom - 1.5);
            if (end > start) {
                pen.fill(
                        new Box(start, top + groundDepth * 0.2, end - start, groundDepth * 0.55),
                        palette.onSky(palette.solid(), 0.65 + 0.35 * variety(number)));
            }
        });
    }

    private void block() {
        LaneTrack track = moment.track();
        int frame = moment.frame();
        boolean leftwards = frame > 0 && cameraX < cameraAt(frame - 1);
        double centre = x(cameraX) - (track.view().stance() == Viewpoint.Stance.LEADING ? size / 2 : 0);
        new BlockSprite(centre, y(SideView.up(track, frame)) - size / 2, size)
                .paint(pen, colour, leftwards ? BlockSprite.Face.LEFT : BlockSprite.Face.RIGHT);
    }
}
