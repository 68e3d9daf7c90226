package dtlab.core.draw.lane;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.experiment.run.FrameTiming;
import java.util.Arrays;

/** Paints one mark for each frame so far, which is how 144 FPS can be seen on a 60 Hz screen or in a still. */
record TrailPainter(Pen pen, Camera camera, Box stage, double blockSize, boolean flat) {
    /** A longer trail is thinned, but for its newest marks: by then they would merge into a line anyway. */
    private static final int MOST_MARKS = 1500;

    private static final int NEWEST_MARKS = 300;

    /** With no more steps than this, the marks alone do not suggest the path, so they are joined. */
    private static final int FEW_STEPS = 100;

    /** On a flat stage each of the {@code places} lanes has a row of its own. */
    void paint(LaneMoment moment, int place, int places) {
        LaneTrack track = moment.track();
        int colour = pen.palette().lane(track.index());
        double dot = Math.max(pen.style().thinnest() * 1.5, Math.min(5, 2 + blockSize / 12));
        double row = Math.min(blockSize * 0.8, stage.height() / places);
        if (!flat && track.view().field() == null && track.lane().steps() <= FEW_STEPS) {
            join(moment, pen.palette().tint(colour, 0.45));
            dot *= 1.5;
        }
        int stride = 1 + moment.frame() / MOST_MARKS;
        double lastX = Double.NaN;
        double lastY = Double.NaN;
        for (int frame = 0;
                frame <= moment.frame();
                frame += frame < moment.frame() - NEWEST_MARKS - stride ? stride : 1) {
            double x = camera.x(track.across(frame));
            double y = camera.y(track.up(frame));
            if (!stage.contains(x, y)) {
                continue;
            }
            if (flat && repeats(track, frame)) {
                // A picture shown twice would hide its own mark, and that repeat is what judder is.
                pen.verticalLine(
                        x,
                        y - (place + 1.15) * row,
                        y - place * row,
                        3,
                        pen.palette().ink());
            } else if (Math.abs(x - lastX) < 0.5 && Math.abs(y - lastY) < 0.5) {
                continue;
            } else if (flat) {
                // Marks too close to tell apart alternate in height, like a ruler's, so that they do not become a bar.
                boolean crowded =
                        Math.abs(x - lastX) < Math.max(1.5, pen.style().thinnest()) + 0.6;
                pen.verticalLine(
                        x, y - (place + (crowded && frame % 2 == 1 ? 0.3 : 0.8)) * row, y - place * row, 1.5, colour);
            } else {
                pen.surface().fillRect(x - dot / 2, y - dot / 2, dot, dot, colour);
            }
            lastX = x;
            lastY = y;
        }
    }

    private void join(LaneMoment moment, int colour) {
        int from = Math.max(0, moment.frame() - MOST_MARKS);
        double[] points = new double[2 * (moment.frame() - from + 1)];
        Arrays.setAll(
                points,
                i -> i % 2 == 0
                        ? camera.x(moment.track().across(from + i / 2))
                        : camera.y(moment.track().up(from + i / 2)));
        pen.stroke(points, 2, false, colour);
    }

    /** Whether a frame shows the picture before it again, though that one had moved. */
    private static boolean repeats(LaneTrack track, int frame) {
        FrameTiming timing = track.lane().timing();
        boolean idle = frame > 1 && (timing.steps(frame) == 0 || timing.step(frame) == 0);
        return idle
                && track.across(frame) == track.across(frame - 1)
                && track.across(frame - 1) != track.across(frame - 2);
    }
}
