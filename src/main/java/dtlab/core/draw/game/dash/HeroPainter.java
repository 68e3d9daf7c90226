package dtlab.core.draw.game.dash;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LaneMarker;
import dtlab.core.draw.surface.Pen;
import dtlab.core.experiment.run.Recording;
import dtlab.core.math.SplitMix64;
import dtlab.core.scene.Extent;
import dtlab.core.scene.Slot;
import dtlab.core.scene.world.dash.Bite;
import dtlab.core.scene.world.dash.DashState;
import dtlab.core.scene.world.dash.Level;

/** Paints the block, the frames that it has just been in, and the mark of a bug's bite. */
record HeroPainter(Pen pen, FollowCamera camera, LaneMoment moment, DashState state) {
    private static final double TRAIL_SECONDS = 0.5;
    private static final int MOST_MARKS = 80;

    /** How long a ring spreads from a block that has started again, in seconds. */
    private static final double RING_SECONDS = 0.4;

    private static final int CONFETTI = 28;
    private static final double CONFETTI_SECONDS = 2.2;

    void paint(double x, double y) {
        int colour = pen.palette().lane(moment.track().index());
        trail(colour);
        state.bite().ifPresent(this::bite);
        BlockSprite block = camera.block(x, y);
        double spread = state.secondsSinceRespawn() / RING_SECONDS;
        if (spread >= 0 && spread < 1) {
            pen.outline(
                    LaneMarker.circle(block.x(), block.y(), block.size() * (0.8 + spread)),
                    3,
                    pen.palette().onSky(colour, 1 - spread));
        }
        if (state.finished()) {
            confetti();
        }
        block.paint(
                pen,
                colour,
                moment.frozen()
                        ? BlockSprite.Face.ASLEEP
                        : state.facesLeft() ? BlockSprite.Face.LEFT : BlockSprite.Face.RIGHT);
    }

    /** A mark for each recent frame: a line on a fast machine, and a few large copies on a slow one. */
    private void trail(int colour) {
        Recording lane = moment.lane();
        double seconds = Math.min(TRAIL_SECONDS, state.secondsSinceRespawn());
        int first = Math.max(0, Math.min(moment.frame(), lane.frameAt(moment.time() - seconds) + 1));
        int count = moment.frame() - first;
        double size = camera.scale() * (count <= 20 ? 11 : 5);
        for (int frame = first; frame < moment.frame(); frame += 1 + count / MOST_MARKS) {
            BlockSprite mark = camera.block(lane.block(Slot.X, frame), lane.block(Slot.Y, frame));
            double age = (moment.frame() - frame) / (count + 1.0);
            new BlockSprite(mark.x(), mark.y(), size)
                    .paintCopy(pen, pen.palette().onSky(colour, 0.7 - 0.55 * age));
        }
    }

    private void bite(Bite bite) {
        int red = pen.palette().bad();
        double width = Math.max(2, 5 * camera.scale());
        BlockSprite at = camera.block(bite.x(), bite.y());
        switch (bite.bug()) {
            case JUMP_HEIGHT -> {
                // The height that the jump lacked, as a band under the height that it should have reached.
                Box lacking = camera.boxOf(new Extent(
                        bite.x() - 2.5 * Level.BLOCK, bite.y(), bite.x() + Level.BLOCK / 2, bite.y() + bite.amount()));
                pen.fill(lacking, pen.palette().onSky(red, 0.3));
                pen.horizontalDashes(lacking.x(), lacking.right(), lacking.y(), 2, red);
                cross(lacking.x() - at.size() * 0.5, lacking.centreY(), width);
            }
            case TUNNELLING -> {
                double step = bite.x() < Level.THIN_WALL.left() ? -bite.amount() : bite.amount();
                BlockSprite from = camera.block(bite.x() - step, bite.y());
                from.paintOutline(pen, red);
                at.paintOutline(pen, red);
                pen.arrow(new double[] {from.x(), from.y(), at.x(), at.y()}, width, red);
            }
            case COYOTE_TIME, JUMP_BUFFER -> {
                // The jump that did not happen, crossed out.
                at.paintOutline(pen, red);
                pen.arrow(
                        new double[] {
                            at.x(), at.y() - at.size() * 0.7, at.x() + at.size() * 0.7, at.y() - at.size() * 2.6
                        },
                        width,
                        pen.palette().solid());
                cross(at.x() + at.size() * 0.28, at.y() - at.size() * 1.45, width);
            }
            case WHOLE_PIXELS -> {
                Box platform = camera.boxOf(state.platform());
                pen.frame(platform.inset(-width, -width), width * 0.7, red);
                cross(platform.centreX(), platform.y() - at.size() * 0.7, width);
            }
        }
    }

    private void cross(double x, double y, double width) {
        double arm = 13 * camera.scale();
        pen.stroke(
                new double[] {x - arm, y - arm, x + arm, y + arm},
                width,
                false,
                pen.palette().bad());
        pen.stroke(
                new double[] {x - arm, y + arm, x + arm, y - arm},
                width,
                false,
                pen.palette().bad());
    }

    /** Paper thrown up from the flag, which drifts down again. */
    private void confetti() {
        double t = state.secondsSinceFinish();
        for (int i = 0; i < CONFETTI && t >= 0 && t < CONFETTI_SECONDS; i++) {
            double sideways = scatter(2 * i) - 0.5;
            double upward = scatter(2 * i + 1);
            double burst = t / (t + 0.25);
            double x = Level.FLAG + 380 * sideways * burst;
            double y = Level.CLIFF.top() + 20 + 80 * upward * burst - 14 * t * t;
            if (y > Level.CLIFF.top() + 4) {
                new BlockSprite(camera.x(x), camera.y(y), 8 * camera.scale())
                        .paintCopy(pen, pen.palette().lane(i));
            }
        }
    }

    /** A number from 0 to 1 that looks random and is the same in every picture. */
    private static double scatter(int index) {
        return (SplitMix64.mix(index + 1) & 0xFFFF) / (double) 0xFFFF;
    }
}
