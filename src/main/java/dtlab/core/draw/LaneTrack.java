package dtlab.core.draw;

import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.ReplayDivergence;
import dtlab.core.math.Instants;
import dtlab.core.scene.Viewpoint;
import java.util.List;
import java.util.Optional;

/** One lane's path in the two directions that its stage shows. */
public record LaneTrack(
        int index, Recording lane, Viewpoint view, List<String> listing, Optional<ReplayDivergence> parting) {
    /** A frame longer than this, in seconds, is shown as a freeze: longer than any frame of the FPS slider. */
    private static final double FREEZE = 0.201;

    public double across(int frame) {
        return view.across() == Viewpoint.TIME ? lane.timing().end(frame) : lane.drawn(view.across(), frame);
    }

    public double up(int frame) {
        return lane.drawn(view.up(), frame);
    }

    /** The place, across and up, that the simulation has reached, which a lane need not draw. */
    public double[] simulated(int frame) {
        return new double[] {
            view.across() == Viewpoint.TIME ? across(frame) : lane.block(view.across(), frame),
            lane.block(view.up(), frame)
        };
    }

    /** The ghost's place, across and up, at a real time. */
    public double[] ghostAt(double real) {
        double[] ghost = lane.ghost(real);
        return new double[] {view.across() == Viewpoint.TIME ? real : ghost[view.across()], ghost[view.up()]};
    }

    /** Whether the lane is stuck in one long frame at a real time. */
    boolean frozenAt(double real) {
        int frame = lane.frameAt(real);
        if (lane.divergedAt().isPresent() && frame == lane.frames()) {
            return false;
        }
        boolean waited = !Instants.reached(lane.timing().end(frame), real);
        return frame < lane.frames()
                ? waited && lane.timing().length(frame + 1) > FREEZE
                : real - lane.timing().end(frame) > FREEZE;
    }
}
