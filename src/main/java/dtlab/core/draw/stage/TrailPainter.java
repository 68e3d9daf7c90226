package dtlab.core.draw.stage;

import dtlab.core.draw.ExactPath;
import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.finding.Leap;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LaneMarker;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Polyline;
import dtlab.core.experiment.run.FrameTiming;
import dtlab.core.scene.Extent;
import dtlab.core.scene.Viewpoint;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Paints the frames so far, which is how 144 FPS can be seen on a 60 Hz screen or in a still. Frames are copies of the
 * block that fade with age, joined by a line. Where they are too dense for that, they are marks.
 */
record TrailPainter(Pen pen, StageGeometry geometry) {
    /** A longer trail is thinned: by then its frames would merge into a line anyway. */
    private static final int MOST_POINTS = 1000;

    /** Older frames than this are marks, even where there is room for copies. */
    private static final int MOST_COPIES = 26;

    /** A run of no more frames than this is never too dense for copies. */
    private static final int FEW_FRAMES = 24;

    /** Copies need this share of the block's size between them. */
    private static final double COPY_SPACING = 0.6;

    /** In a race, a copy narrower than this is a mark. */
    private static final double NARROWEST_COPY = 7;

    /** Marks need this many units between them. */
    private static final double MARK_SPACING = 3;

    private static final int SHADES = 4;
    private static final double OLDEST_SHARE = 0.16;
    private static final double NEWEST_SHARE = 0.42;
    private static final int SPACING_SAMPLES = 120;

    /** Lanes that share a stage are not {@code alone}, and have a line and their own shape of mark instead of copies. */
    void paint(LaneMoment moment, boolean alone) {
        if (geometry.flat()) {
            race(moment);
        } else {
            path(moment, alone);
        }
    }

    /** A short distance on the stage between two frames in which the block moves: few are shorter. */
    private double shortSpacing(LaneTrack track) {
        double[] moves = IntStream.rangeClosed(1, Math.min(track.lane().frames(), SPACING_SAMPLES))
                .mapToDouble(frame -> Math.abs(geometry.x(track.across(frame)) - geometry.x(track.across(frame - 1)))
                        + Math.abs(geometry.y(track.up(frame)) - geometry.y(track.up(frame - 1))))
                .filter(move -> move > 0)
                .sorted()
                .toArray();
        return moves.length == 0 ? 0 : moves[moves.length / 4];
    }

    /** The usual distance between two frames. It is taken from the exact path, so lanes of one frame rate look alike. */
    private double usualSpacing(LaneTrack track) {
        ExactPath path = track.exactPath();
        int frames = track.lane().frames();
        if (path.size() < 2 || frames == 0) {
            return shortSpacing(track);
        }
        double length = 0;
        for (int i = 1; i < path.size(); i++) {
            length += Math.abs(geometry.x(path.across(i)) - geometry.x(path.across(i - 1)))
                    + Math.abs(geometry.y(path.up(i)) - geometry.y(path.up(i - 1)));
        }
        double stalled = track.leaps().stream()
                .limit(MOST_POINTS)
                .mapToDouble(Leap::advanced)
                .sum();
        double seconds = track.view().across() == Viewpoint.TIME
                ? track.lane().timing().end(frames)
                : track.lane().gameTime() - stalled;
        return length
                / ((path.size() - 1) * path.interval())
                * seconds
                / Math.max(1, frames - Math.min(MOST_POINTS, track.leaps().size()));
    }

    private int faded(LaneMoment moment, int frame, int oldest) {
        // Fading in a few stages leaves most copies as they were from one picture to the next, which keeps a GIF small.
        double recency = Math.ceil(SHADES * (frame - oldest + 1.0) / (moment.frame() - oldest + 1)) / SHADES;
        return pen.palette()
                .onSky(
                        pen.palette().lane(moment.track().index()),
                        OLDEST_SHARE + (NEWEST_SHARE - OLDEST_SHARE) * recency);
    }

    private void path(LaneMoment moment, boolean alone) {
        LaneTrack track = moment.track();
        int colour = pen.palette().lane(track.index());
        double spacing = usualSpacing(track);
        int oldestCopy = alone
                        && (spacing >= COPY_SPACING * geometry.size()
                                || track.lane().frames() <= FEW_FRAMES)
                ? Math.max(0, moment.frame() - MOST_COPIES)
                : moment.frame();
        for (int frame = oldestCopy; frame < moment.frame(); frame++) {
            BlockSprite copy = geometry.sprite(track, frame);
            if (geometry.shows(copy)) {
                copy.paintCopy(pen, faded(moment, frame, oldestCopy));
            }
        }
        int stride = 1 + moment.frame() / MOST_POINTS;
        boolean dotted = track.view().sameScale() || !alone;
        var line = new Polyline();
        // A band needs no points, so they are gathered only until the line is known to be too long.
        for (int frame = moment.frame() % stride;
                frame <= moment.frame() && (dotted || line.length() <= geometry.longestLine());
                frame += stride) {
            line.add(geometry.x(track.across(frame)), geometry.y(track.up(frame)));
        }
        double width = Math.max(2, Math.min(3.5, geometry.size() / 11));
        if (line.length() > geometry.longestLine()) {

            if (dotted) {
                pen.dots(line.points(), 2.5, pen.palette().onSky(colour, 0.6));
            } else {
                band(track.envelope().until(moment.frame()), pen.palette().onSky(colour, 0.3));
            }
            line = latest(moment);
        }
        pen.stroke(line.points(), width, false, colour);
        double mark = 2 * width + 1;
        for (int frame = 0; frame < oldestCopy && stride == 1 && spacing >= mark + MARK_SPACING / 2; frame++) {
            BlockSprite at = geometry.sprite(track, frame);
            if (!alone && spacing >= 4 * mark) {
                LaneMarker.fill(pen, track.index(), at.x(), at.y(), 1.6 * mark);
            } else if (geometry.shows(at)) {
                pen.surface().fillRect(at.x() - mark / 2, at.y() - mark / 2, mark, mark, colour);
            }
        }
    }

    /** What a line would have covered. Pieces that are as high as each other are one rectangle. */
    private void band(List<Extent> pieces, int colour) {
        Box joined = null;
        for (Extent piece : pieces) {
            double left = geometry.x(piece.left());
            double top = Math.rint(geometry.y(piece.top()));
            var box = new Box(left, top, geometry.x(piece.right()) - left, Math.rint(geometry.y(piece.bottom())) - top)
                    .inset(-1, -1);
            if (joined != null
                    && (Math.abs(joined.y() - box.y()) > 1 || Math.abs(joined.bottom() - box.bottom()) > 1)) {
                pen.fill(joined, colour);
                joined = null;
            }
            joined = joined == null ? box : joined.union(box);
        }
        if (joined != null) {
            pen.fill(joined, colour);
        }
    }

    /** The last frames, for as long as they make a short line. */
    private Polyline latest(LaneMoment moment) {
        var line = new Polyline();
        for (int frame = moment.frame();
                frame >= Math.max(0, moment.frame() - MOST_POINTS)
                        && (frame % 16 != 0 || line.length() < geometry.longestLine() / 8);
                frame--) {
            line.add(
                    geometry.x(moment.track().across(frame)),
                    geometry.y(moment.track().up(frame)));
        }
        return line;
    }

    /** A band shows how far the block has come. A picture that was shown twice is stacked on itself, which is judder. */
    private void race(LaneMoment moment) {
        LaneTrack track = moment.track();
        int colour = pen.palette().lane(track.index());
        double size = geometry.size();
        double floor = geometry.y(0) + size / 2;
        boolean stacks = track.findings().isAboutSmoothness();
        // Copies narrow so as not to touch, and stay low enough for a repeated one to be stacked on them.
        double height = Math.round(size * (stacks ? 0.6 : 0.55));
        double copyWidth = Math.floor(Math.min(height, shortSpacing(track) * 0.8));
        boolean copies = copyWidth >= NARROWEST_COPY;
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
        int stride = 1 + moment.frame() / MOST_POINTS;
        double lastX = Double.NaN;
        int repeats = 0;
        for (int frame = 0; frame <= moment.frame(); frame += stride) {
            double x = geometry.x(track.across(frame));
            repeats = stacks && isRepeat(track, frame) ? repeats + 1 : 0;
            double bottom = floor - repeats * (height + 2);
            if (!geometry.air().below(repeats > 0 ? geometry.headroom() : 0).contains(x, bottom - height)
                    || (repeats == 0 && Math.abs(x - lastX) < MARK_SPACING)) {
                continue;
            }
            boolean sparse = !copies && stride == 1 && Math.abs(x - lastX) >= height * 1.2;
            lastX = x;
            double width = sparse ? height : copies ? copyWidth : repeats > 0 ? 3 : 1.25;
            int shade = repeats > 0
                    ? pen.palette().bad()
                    : copies
                            ? faded(moment, frame, -moment.frame())
                            : pen.palette().onSky(colour, 0.7);
            if (width >= height) {
                new BlockSprite(x, bottom - height / 2, height).paintCopy(pen, shade);
            } else {
                pen.verticalLine(x, bottom - height, bottom, width, shade);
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
