package dtlab.core.experiment.run;

import dtlab.core.scene.Slot;
import java.util.Optional;

/**
 * Whether two replays of one game stay together. Each lane is compared with the first lane that has its loop, at equal
 * game times, so a lane that is merely behind has not diverged.
 *
 * @param frame the first frame in which the blocks are more than a pixel apart, or -1 if they never are
 */
public record ReplayDivergence(Recording from, int frame) {
    private static final double APART_PIXELS = 1;

    /** Empty for a scene that is no game, and for a lane that is the first with its loop. */
    public static Optional<ReplayDivergence> of(Run run, Recording lane) {
        Recording first = run.lanes().stream()
                .filter(other -> other.setup().loop().equals(lane.setup().loop()))
                .findFirst()
                .orElse(lane);
        boolean replay =
                !lane.world().keys().isEmpty() && !run.experiment().inputs().isEmpty();
        return replay && !first.equals(lane)
                ? Optional.of(new ReplayDivergence(first, firstApart(first, lane)))
                : Optional.empty();
    }

    private static int firstApart(Recording other, Recording lane) {
        // Lanes of fixed steps meet at the same instants; others must be compared between two frames.
        boolean mayInterpolate = !lane.timing().hasFixedSteps();
        int after = 1;
        for (int frame = 1; frame <= lane.frames(); frame++) {
            double time = lane.gameTime(frame);
            while (after <= other.frames() && other.gameTime(after) < time - 1e-9) {
                after++;
            }
            if (after > other.frames()) {
                break;
            }
            double ahead = other.gameTime(after) - time;
            double back = ahead < 1e-9 ? 0 : ahead / (other.gameTime(after) - other.gameTime(after - 1));
            if ((back == 0 || mayInterpolate) && gap(other, after, back, lane, frame) > APART_PIXELS) {
                return frame;
            }
        }
        return -1;
    }

    private static double gap(Recording other, int after, double back, Recording lane, int frame) {
        double widest = 0;
        for (int slot = Slot.X; slot <= Slot.Y; slot++) {
            double there = other.block(slot, after) * (1 - back) + other.block(slot, after - 1) * back;
            widest = Math.max(widest, Math.abs(there - lane.block(slot, frame)));
        }
        return widest;
    }

    public boolean diverged() {
        return frame >= 0;
    }
}
