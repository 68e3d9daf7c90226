package dtlab.core.draw.view.loop;

import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.loop.listing.ListingLine.Action;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleUnaryOperator;

/** Paints the block on its track. Each update moves it, and the screen around it catches up only when the frame is drawn. */
record TrackPainter(Pen pen, FrameWalk walk, FrameWalk.Stop stop, StepPath path, int colour) {
    private static final double LARGEST_BLOCK = 72;

    /** The track's height, in blocks. */
    private static final double HEIGHT = 1.65;

    /** The screen's width, in blocks. */
    static final double SCREEN = 1.6;

    static double blockSize(double height) {
        return Math.min(LARGEST_BLOCK, height / HEIGHT);
    }

    /** The track's scale is such that a block at a steady speed moves as far as the bar of its steps is long. */
    void paint(Box box, TimeAxis axis) {
        double size = blockSize(box.height());
        DoubleSummaryStatistics simulated = Arrays.stream(path.places()).summaryStatistics();
        double low = Math.min(simulated.getMin(), Math.min(path.onScreen(false), path.onScreen(true)));
        double high = Math.max(simulated.getMax(), Math.max(path.onScreen(false), path.onScreen(true)));
        double seconds = Math.abs(walk.numbers().simulated(walk.numbers().steps()));
        double range = seconds > 0
                ? Math.max(high - low, (simulated.getMax() - simulated.getMin()) * (axis.high() - axis.low()) / seconds)
                : 3 * (high - low);
        DoubleUnaryOperator x = place -> {
            double share = (place - low) / range;
            return box.x() + box.width() * (share > 0 ? Math.min(1, share) : 0);
        };
        double ground = box.bottom() - 0.25 * size;
        double y = ground - size / 2;
        pen.fill(
                new Box(box.x() - size * SCREEN / 2, ground, box.width() + size * SCREEN, 0.2 * size),
                pen.palette().ground());

        boolean drawn = walk.hasRun(Action.DRAW, stop);
        double screen = x.applyAsDouble(path.onScreen(drawn));
        var monitor = new Box(screen - size * SCREEN / 2, ground - 1.3 * size, size * SCREEN, 1.3 * size);
        pen.fill(monitor, pen.palette().panel());
        double last = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < path.counts().length && path.counts()[i] <= stop.updated(); i++) {
            double at = x.applyAsDouble(path.places()[i]);
            pen.verticalLine(at, ground, ground + 0.2 * size, 2, pen.palette().onGround());
            if (Math.abs(at - last) > 1.1 * size) {
                new BlockSprite(at, y, size).paintCopy(pen, pen.palette().onSky(colour, 0.3));
                last = at;
            }
        }
        double now = x.applyAsDouble(path.after(stop.updated()));
        BlockSprite.Face face =
                path.after(walk.numbers().steps()) < path.after(0) ? BlockSprite.Face.LEFT : BlockSprite.Face.RIGHT;
        if (drawn) {
            new BlockSprite(now, y, size).paintCopy(pen, pen.palette().onSky(colour, 0.45));
        }

        pen.frame(
                monitor,
                Math.max(1.5, size / 14),
                drawn ? pen.palette().ink() : pen.palette().solid());
        if (drawn) {
            new BlockSprite(screen, y, size).paint(pen, colour, face);
        } else {
            new BlockSprite(screen, y, size).paint(pen, pen.palette().solid(), BlockSprite.Face.ASLEEP);
            new BlockSprite(now, y, size).paint(pen, colour, face);
        }
    }
}
