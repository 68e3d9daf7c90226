package dtlab.core.draw.script;

import dtlab.core.draw.Part;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Camera;
import dtlab.core.draw.surface.LabelPlacer;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Polyline;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.draw.surface.Ticks;
import dtlab.core.experiment.run.Recording;
import dtlab.core.scene.Extent;
import dtlab.core.scene.Slot;
import dtlab.core.text.Numbers;
import java.util.ArrayList;

/** Paints an object whose place is the point: a ruler, the way that it has come, its ghost, and the gap between the two. */
final class RacePainter {
    private static final double RULER = 18;
    private static final double GUTTER = 52;
    private static final double LARGEST_BLOCK = 64;
    private static final int MOST_POINTS = 1000;

    /** Marks of frames need this many units between them. */
    private static final double MARK_SPACING = 4;

    /** A trail is cut off where it would be this many times the stage's width and height long. */
    private static final double LONGEST_TRAIL = 5;

    private final Actor actor;
    private final Pen pen;
    private final Recording lane;
    private final Box box;
    private final Box air;
    private final double size;
    private final Camera camera;

    /** Whether the ruler stands at the side, because the lane is about height. */
    private final boolean upright;

    RacePainter(Actor actor, Box box) {
        this.actor = actor;
        this.box = box;
        pen = actor.pen();
        lane = actor.moment().lane();
        upright = actor.subject().focus().equals(actor.subject().up());
        air = upright
                ? box.inset(box.width() >= 4 * GUTTER ? GUTTER : 0, 0, 0, 0)
                : box.inset(0, 0, 0, box.height() >= 3.5 * RULER ? RULER : 0);
        boolean straight = !actor.ranges().isLive()
                && actor.ranges()
                                .of(
                                        upright
                                                ? actor.subject().across()
                                                : actor.subject().up())
                                .span()
                        < 1e-9;
        double along = upright ? air.height() : air.width();
        double beside = upright ? air.width() : air.height();
        size = Math.floor(Math.max(10, Math.min(LARGEST_BLOCK, Math.min(along / 7, beside * (straight ? 0.62 : 0.3)))));
        camera = actor.camera(air.inset(size * 0.72 + 2, size * 0.72 + 2));
    }

    void paint() {
        ruler();
        trail();
        double[] ghost = place(true);
        double[] own = place(false);
        actor.paintGhost(ghost[0], ghost[1], size);
        double x = Math.max(air.x() + 3, Math.min(air.right() - 3, own[0]));
        double y = Math.max(air.y() + 3, Math.min(air.bottom() - 3, own[1]));
        double gap = Math.hypot(x - ghost[0], y - ghost[1]);
        boolean gone = x != own[0] || y != own[1];
        if (gap > 1.7 * size && (gone || actor.isAtFault())) {
            double from = size * 0.75 / gap;
            double to = gone ? 1 : 1 - from;
            pen.arrow(
                    new double[] {
                        ghost[0] + (x - ghost[0]) * from,
                        ghost[1] + (y - ghost[1]) * from,
                        ghost[0] + (x - ghost[0]) * to,
                        ghost[1] + (y - ghost[1]) * to
                    },
                    Math.max(2, size / 12),
                    actor.isAtFault() ? pen.palette().bad() : pen.palette().muted());
        }
        int frame = actor.moment().frame();
        boolean leftwards = frame > 0 && lane.block(Slot.X, frame) < lane.block(Slot.X, frame - 1);
        actor.paintBlock(own[0], own[1], size, leftwards ? BlockSprite.Face.LEFT : BlockSprite.Face.RIGHT);
    }

    private double[] place(boolean ofGhost) {
        return new double[] {
            camera.x(actor.value(actor.subject().across(), ofGhost)),
            camera.y(actor.upwards(actor.value(actor.subject().up(), ofGhost)))
        };
    }

    private double x(int frame) {
        return camera.x(lane.block(Slot.X, frame));
    }

    private double y(int frame) {
        return camera.y(actor.upwards(lane.block(Slot.Y, frame)));
    }

    /** In the script's own numbers, with a line where the object started. */
    private void ruler() {
        Palette palette = pen.palette();
        Box strip = upright ? box.leftPart(air.x() - box.x()) : box.below(air.height());
        pen.fill(strip, palette.ground());
        Extent seen = camera.seen();
        var labels = new LabelPlacer(pen, strip);
        for (double tick : upright
                ? Ticks.between(seen.bottom(), seen.top(), camera.area().height() / 48)
                : Ticks.between(seen.left(), seen.right(), camera.area().width() / 80)) {
            across(upright ? camera.y(tick) : camera.x(tick), 1, palette.onSky(palette.grid(), 0.7));
            if (actor.shows(Part.RULER)) {
                labels.text(
                        Numbers.significant(upright ? actor.upwards(tick) + 0.0 : tick, 5),
                        upright ? strip.centreX() : camera.x(tick),
                        upright ? camera.y(tick) : strip.centreY(),
                        Pen.CENTRE,
                        TextStyle.SMALL,
                        palette.onGround());
            }
        }
        across(upright ? y(0) : x(0), 2, palette.solid());
    }

    /** A line across the way. */
    private void across(double at, double width, int colour) {
        if (upright) {
            pen.horizontalLine(air.x(), air.right(), at, width, colour);
        } else {
            pen.verticalLine(at, air.y(), air.bottom(), width, colour);
        }
    }

    /** A band along the way, newest first, with a mark for each frame where there is room. It breaks where the object wraps around. */
    private void trail() {
        int last = actor.moment().frame();
        int stride = 1 + last / MOST_POINTS;
        double width = Math.rint(size * 0.55);
        double budget = LONGEST_TRAIL * (air.width() + air.height());
        var marks = new ArrayList<double[]>();
        var band = new Polyline();
        band.add(x(last), y(last));
        double sinceMark = 0;
        for (int frame = last - stride; frame >= 0 && band.length() < budget; frame -= stride) {
            double dx = x(frame + stride) - x(frame);
            double dy = y(frame + stride) - y(frame);
            double length = Math.hypot(dx, dy);
            if (Math.abs(dx) > 0.8 * camera.area().width() + size
                    || Math.abs(dy) > 0.8 * camera.area().height() + size) {
                budget -= band.length() + size;
                stroke(band, width);
                band = new Polyline();
            } else if (length == 0) {
                continue;
            }
            band.add(x(frame), y(frame));
            sinceMark += length;
            if (stride == 1 && length >= MARK_SPACING / 2 && sinceMark >= MARK_SPACING) {
                sinceMark = 0;
                marks.add(new double[] {x(frame), y(frame), Math.abs(dx) >= Math.abs(dy) ? 1 : 0});
            }
        }
        stroke(band, width);
        int shade = pen.palette().onSky(actor.colour(), 0.75);
        for (double[] mark : marks) {
            if (mark[2] > 0) {
                pen.verticalLine(mark[0], mark[1] - width / 2, mark[1] + width / 2, 1.25, shade);
            } else {
                pen.horizontalLine(mark[0] - width / 2, mark[0] + width / 2, mark[1], 1.25, shade);
            }
        }
    }

    private void stroke(Polyline band, double width) {
        pen.stroke(band.points(), width, false, pen.palette().onSky(actor.colour(), 0.36));
    }
}
