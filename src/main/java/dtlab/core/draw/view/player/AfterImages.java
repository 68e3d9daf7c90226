package dtlab.core.draw.view.player;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import java.util.Arrays;
import java.util.Optional;

/**
 * Where a lamp post stood on the screen in the last few frames, so that a still picture shows how the camera moved.
 * Each image is lower than the one before by the same amount. Their tops lie on a straight line where the motion was
 * even; a repeated frame is a step down, and a leap is a wide gap.
 */
final class AfterImages {
    private static final int COUNT = 8;

    /** A move that differs from the median one by more than this share of it is uneven. */
    private static final double UNEVEN = 0.5;

    private final Optional<Finding> complaint;

    /** How far the camera has moved since the frame of each age, from 0, in the scene's pixels. */
    private final double[] moved;

    private final double usualMove;

    AfterImages(LaneMoment moment) {
        complaint = moment.finding()
                .filter(found -> found.tone() == Finding.Tone.FAULT || found.tone() == Finding.Tone.PRICE)
                .filter(found -> found.topic() == Finding.Topic.SMOOTHNESS || found.topic() == Finding.Topic.LEAP);
        double now = SideView.across(moment.track(), moment.frame());
        moved = new double[Math.min(COUNT, moment.frame()) + 1];
        Arrays.setAll(moved, age -> now - SideView.across(moment.track(), moment.frame() - age));
        double[] moves = new double[moved.length - 1];
        Arrays.setAll(moves, i -> moved[i + 1] - moved[i]);
        Arrays.sort(moves);
        usualMove = moves.length == 0 ? 0 : moves[moves.length / 2];
    }

    /** Whether the move after the frame of an age, from 1, is one that the lane's finding is about. */
    boolean isMarked(int age) {
        return complaint.isPresent()
                && Math.abs(moved[age] - moved[age - 1] - usualMove) > UNEVEN * Math.abs(usualMove) + 1e-6;
    }

    /** The post runs down the left edge of {@code room}, and the next post down its right edge. */
    void paint(Pen pen, Box room, double zoom, double lamp) {
        Palette palette = pen.palette();
        double drop = room.height() / (COUNT + 1.5);
        for (int age = 1; age < moved.length && Math.abs(moved[age] * zoom) < room.width(); age++) {
            double x = room.x() + moved[age] * zoom;
            double top = room.y() + age * drop;
            double[] link = {room.x() + moved[age - 1] * zoom, top - drop, x, top};
            int faint = palette.onSky(palette.solid(), 0.9 - 0.4 * age / COUNT);
            pen.verticalLine(x, top, room.bottom(), lamp / 6, palette.onSky(palette.solid(), 0.45));
            pen.fill(new Box(x - lamp / 4, top - lamp / 4, lamp / 2, lamp / 2), faint);
            if (isMarked(age)) {
                int colour = complaint.orElseThrow().colour(palette);
                pen.stroke(link, Math.max(3, lamp * 0.5), false, colour);
                pen.verticalLine(x, top, room.bottom(), Math.max(3, lamp * 0.5), colour);
            } else {
                pen.stroke(link, lamp / 5, false, faint);
            }
        }
    }
}
