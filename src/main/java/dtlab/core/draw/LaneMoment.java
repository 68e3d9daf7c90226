package dtlab.core.draw;

import dtlab.core.draw.finding.Finding;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.math.Instants;
import dtlab.core.scene.Reading;
import java.util.List;
import java.util.Optional;

/**
 * What one lane shows at a real time. Two equal moments paint the same picture.
 *
 * @param time the real time that is shown: the end of the frame on screen, so that block and ghost are compared at one
 *     instant. It runs on while the lane is frozen, and in a view that looks inside a frame.
 */
public record LaneMoment(LaneTrack track, int frame, double time, boolean frozen, boolean diverged) {
    /** A long frame is a stall, and not just a low frame rate, if it is this many times as long as the one before. */
    private static final double STALL_RATIO = 1.5;

    public static LaneMoment of(LaneTrack track, double real) {
        LaneMoment exact = within(track, real);
        return exact.frozen
                ? exact
                : new LaneMoment(track, exact.frame, track.lane().timing().end(exact.frame), false, exact.diverged);
    }

    /** The same, with the time not moved back to the frame's end. */
    public static LaneMoment within(LaneTrack track, double real) {
        Recording lane = track.lane();
        return new LaneMoment(
                track,
                lane.frameAt(real),
                real,
                track.frozenAt(real),
                Instants.reached(real, lane.divergedAt().orElse(Double.MAX_VALUE)));
    }

    public Recording lane() {
        return track.lane();
    }

    public List<Reading> readings() {
        return lane().readings(frame, time);
    }

    public Optional<Finding> finding() {
        Optional<Finding> found = track.finding(frame, diverged);
        boolean stalled = frozen
                && lane().setup().get(Keys.STEP_COST) == 0
                && (frame == 0
                        || STALL_RATIO * lane().timing().length(frame)
                                < lane().timing().length(Math.min(frame + 1, lane().frames())));
        return stalled ? Optional.of(Finding.of(Finding.Tone.NEUTRAL, Finding.Topic.LEAP, "finding.frozen")) : found;
    }
}
