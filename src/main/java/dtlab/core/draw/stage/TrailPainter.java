package dtlab.core.draw.stage;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LaneMarker;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Polyline;
import dtlab.core.experiment.run.FrameTiming;
import java.util.stream.IntStream;

/**
 * Paints the frames so far, which is how 144 FPS can be seen on a 60 Hz screen or in a still. Frames are copies of the
 * block that fade with age, joined by a line. Where they are too dense for that, they are marks.
 */
record TrailPainter(Pen pen, StageGeometry geometry) {
    /** A longer trail is thinned: by then its frames would merge into a line anyway. */
    private static final int MOST_POINTS = 1500;

    /** Older frames than this are marks, even where there is room for copies. */
    private static final int MOST_COPIES = 48;

    /** Copies need this share of the block's size between them. */
    private static final double COPY_SPACING = 0.4;

    /** In a race, copies shrink so as not to touch, down to this size. */
    private static final double SMALLEST_COPY = 11;

    /** Marks need this many units between them. */
    private static final double MARK_SPACING = 3;

    private static final double OLDEST_SHARE = 0.16;
    private static final double NEWEST_SHARE = 0.42;
    private static final int SPACING_SAMPLES = 60;

    /** Lanes that share a stage are not {@code alone}, and have a line and their own shape of mark instead of copies. */
    void paint(LaneMoment moment, boolean alone) {
        if (geometry.flat()) {
            race(moment);
        } else if (moment.track().view().field() == null
                || !moment.track().view().sameScale()) {
            path(moment, alone);
        }
    }

    /** The median distance on the stage between two frames in which the block moves. */
    private double spacing(LaneTrack track) {
        int frames = track.lane().frames();
        double[] moves = IntStream.iterate(
                        1, frame -> frame <= frames, frame -> frame + 1 + frames / SPACING_SAMPLES / 2 * 2)
                .mapToDouble(frame -> {
                    BlockSprite from = geometry.sprite(track, frame - 1);
                    BlockSprite to = geometry.sprite(track, frame);
                    return Math.abs(to.x() - from.x()) + Math.abs(to.y() - from.y());
                })
                .filter(move -> move > 0)
                .sorted()
                .toArray();
        return moves.length == 0 ? 0 : moves[moves.length / 2];
    }

    private int faded(LaneMoment moment, int frame, int oldest) {
        double recency = (frame - oldest + 1.0) / (moment.frame() - oldest + 1);
        return pen.palette()
                .onSky(
                        pen.palette().lane(moment.track().index()),
                        OLDEST_SHARE + (NEWEST_SHARE - OLDEST_SHARE) * recency);
    }

    private void path(LaneMoment moment, boolean alone) {
        LaneTrack track = moment.track();
        int colour = pen.palette().lane(track.index());
        double spacing = spacing(track);
        int oldestCopy = alone && spacing >= COPY_SPACING * geometry.size()
                ? Math.max(0, moment.frame() - MOST_COPIES)
                : moment.frame();
        for (int frame = oldestCopy; frame < moment.frame(); frame++) {
            BlockSprite copy = geometry.sprite(track, frame);
            if (geometry.shows(copy)) {
                copy.paintCopy(pen, faded(moment, frame, oldestCopy));
            }
        }
        int stride = 1 + moment.frame() / MOST_POINTS;
        var line = new Polyline();
        for (int frame = moment.frame() % stride; frame <= moment.frame(); frame += stride) {
            line.add(geometry.x(track.across(frame)), geometry.y(track.up(frame)));
        }
        double width = Math.max(2, Math.min(3.5, geometry.size() / 11));
        pen.stroke(line.points(), width, false, colour);
        double mark = 2 * width;
        for (int frame = 0; frame < oldestCopy && stride == 1 && spacing >= mark + MARK_SPACING / 2; frame++) {
            BlockSprite at = geometry.sprite(track, frame);
            if (!alone && spacing >= 4 * mark) {
                LaneMarker.fill(pen, track.index(), at.x(), at.y(), 1.6 * mark);
            } else if (geometry.shows(at)) {
                pen.surface().fillRect(at.x() - mark / 2, at.y() - mark / 2, mark, mark, colour);
            }
        }
    }

    /** A band shows how far the block has come. A picture that was shown twice is stacked on itself, which is judder. */
    private void race(LaneMoment moment) {
        LaneTrack track = moment.track();
        int colour = pen.palette().lane(track.index());
        double size = geometry.size();
        double floor = geometry.y(0) + size / 2;
        double copySize = Math.floor(Math.min(size, spacing(track) * 0.86));
        boolean copies = copySize >= SMALLEST_COPY;
        double height = copies ? copySize : Math.round(size * 0.5);
        double start = geometry.x(track.across(0));
        double reached = Math.max(
                geometry.air().x(), Math.min(geometry.air().right(), geometry.x(track.across(moment.frame()))));
        if (copies) {
            pen.horizontalLine(Math.min(start, reached), Math.max(start, reached), floor - height / 2, 2, colour);
        } else {
            pen.fill(
                    new Box(Math.min(start, reached), floor - height, Math.abs(reached - start), height),
                    pen.palette().onSky(colour, 0.25));
        }
        boolean stacks = track.findings().isAboutSmoothness();
        int stride = 1 + moment.frame() / MOST_POINTS;
        double lastX = Double.NaN;
        int repeats = 0;
        for (int frame = 0; frame <= moment.frame(); frame += stride) {
            double x = geometry.x(track.across(frame));
            repeats = stacks && isRepeat(track, frame) ? repeats + 1 : 0;
            double bottom = floor - repeats * (height + 2);
            if (!geometry.air().contains(x, bottom - height) || (repeats == 0 && Math.abs(x - lastX) < MARK_SPACING)) {
                continue;
            }
            lastX = x;
            if (copies) {
                new BlockSprite(x, bottom - copySize / 2, copySize)
                        .paintCopy(pen, repeats > 0 ? pen.palette().bad() : faded(moment, frame, -moment.frame()));
            } else {
                pen.verticalLine(
                        x,
                        bottom - height,
                        bottom,
                        repeats > 0 ? 3 : 1.25,
                        repeats > 0 ? pen.palette().bad() : pen.palette().onSky(colour, 0.7));
            }
        }
    }

    /** Whether a frame took no step, and so shows the picture before it again. */
    private static boolean isRepeat(LaneTrack track, int frame) {
        FrameTiming timing = track.lane().timing();
        return frame > 0
                && (timing.steps(frame) == 0 || timing.step(frame) == 0)
                && track.across(frame) == track.across(frame - 1)
                && track.across(frame) != track.across(track.lane().frames())
                && track.across(frame) != track.across(0);
    }
}
