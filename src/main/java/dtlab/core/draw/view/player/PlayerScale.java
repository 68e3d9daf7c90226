package dtlab.core.draw.view.player;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.PreparedRun;
import dtlab.core.scene.Extent;
import java.util.Arrays;

/**
 * What all lanes' cameras share, in the scene's pixels.
 *
 * @param stride the furthest that any lane moves in a usual frame
 * @param lowest the lowest place of any block, and {@code highest} the highest that the picture is made to hold
 */
record PlayerScale(double stride, double lowest, double highest) {
    /**
     * A pattern seems to stand still or run backwards once it moves half of its period in a frame (the wagon-wheel
     * effect). No period is shorter than this many strides.
     */
    private static final double STRIDES_PER_PERIOD = 3;

    /** Every period is this times a power of two, so that a change of frame rate seldom moves the scenery. */
    private static final double BASE_PERIOD = 40;

    /** Beyond this a position has lost its meaning, and is held so that arithmetic stays finite. */
    private static final double FAR = 1e12;

    private static final int SAMPLES = 500;

    static PlayerScale of(PreparedRun prepared) {
        double stride = 0;
        double lowest = 0;
        double highest = 0;
        for (LaneTrack track : prepared.tracks()) {
            int frames = track.lane().frames();
            double[] moves = new double[Math.min(frames, SAMPLES)];
            for (int i = 0; i < moves.length; i++) {
                int frame = (int) ((i + 1L) * frames / moves.length);
                moves[i] = Math.abs(SideView.across(track, frame) - SideView.across(track, frame - 1));
                lowest = Math.min(lowest, SideView.up(track, frame));
                highest = Math.max(highest, SideView.up(track, frame));
            }
            // The longest tenth of the moves is left out, so that a stall's leap does not count.
            Arrays.sort(moves);
            stride = moves.length == 0 ? stride : Math.max(stride, moves[(moves.length - 1) * 9 / 10]);
        }
        if (prepared.tracks().get(0).isAmongScripts()) {
            return new PlayerScale(stride, lowest, highest);
        }
        Extent framing = prepared.framing();
        return new PlayerScale(
                stride,
                Math.max(lowest, framing.bottom()),
                prepared.tracks().get(0).view().field() == null ? framing.top() : Math.min(highest, framing.top()));
    }

    static double held(double position) {
        return position > -FAR ? Math.min(FAR, position) : -FAR;
    }

    /** The period for a pattern that should be at least so long, and must not alias. */
    double period(double least) {
        double period = BASE_PERIOD;
        while (period < least || period < STRIDES_PER_PERIOD * stride) {
            period *= 2;
        }
        return period;
    }
}
