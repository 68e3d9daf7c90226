package dtlab.core.draw.view.loop;

import dtlab.core.experiment.run.FrameTiming;
import dtlab.core.experiment.run.Recording;
import dtlab.core.math.Instants;
import java.util.Optional;

/**
 * A frame and one of its stops. Each stop owns an equal share of the frame's real time, up to and including the end of
 * that share. So the last line runs just as the frame ends, which is when the other views show that frame.
 */
record LoopPosition(Recording lane, FrameWalk walk, int index) {
    /** The share of a stop by which rounding may carry a time past the stop's end. */
    private static final double SLACK = 1e-4;

    /** The lane must have a frame. Past its last frame, this is that frame's last line. */
    static LoopPosition at(Recording lane, double realSeconds) {
        FrameTiming timing = lane.timing();
        int ended = lane.frameAt(realSeconds);
        if (ended == lane.frames() || (ended > 0 && Instants.reached(timing.end(ended), realSeconds))) {
            return lastOf(lane, ended);
        }
        FrameWalk walk = FrameWalk.of(lane, ended + 1);
        int count = walk.stops().size();
        double share = (realSeconds - timing.end(ended)) / timing.length(ended + 1);
        return new LoopPosition(
                lane, walk, Math.max(0, Math.min(count - 1, (int) Math.ceil(share * count - SLACK) - 1)));
    }

    private static LoopPosition lastOf(Recording lane, int frame) {
        FrameWalk walk = FrameWalk.of(lane, frame);
        return new LoopPosition(lane, walk, walk.stops().size() - 1);
    }

    int frame() {
        return walk.numbers().frame();
    }

    FrameWalk.Stop stop() {
        return walk.stops().get(index);
    }

    /** The real time at which this stop's share ends. */
    double time() {
        int later = walk.stops().size() - 1 - index;
        return lane.timing().end(frame())
                - walk.numbers().length() * later / walk.stops().size();
    }

    /** The next (1) or previous (-1) stop; empty at either end of the run. */
    Optional<LoopPosition> neighbour(int direction) {
        int next = index + direction;
        if (next < 0) {
            return frame() > 1 ? Optional.of(lastOf(lane, frame() - 1)) : Optional.empty();
        } else if (next < walk.stops().size()) {
            return Optional.of(new LoopPosition(lane, walk, next));
        }
        return frame() < lane.frames()
                ? Optional.of(new LoopPosition(lane, FrameWalk.of(lane, frame() + 1), 0))
                : Optional.empty();
    }
}
