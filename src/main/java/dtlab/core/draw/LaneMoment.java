package dtlab.core.draw;

import dtlab.core.experiment.run.Recording;
import dtlab.core.math.Instants;
import dtlab.core.scene.Reading;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * What one lane shows at a real time. Two equal moments paint the same picture.
 *
 * @param ghostTime the real time that the ghost is shown at: the end of the frame on screen, so that block and ghost
 *     are compared at one instant, except that it runs on while the lane is frozen
 */
public record LaneMoment(LaneTrack track, int frame, double ghostTime, boolean frozen, boolean diverged) {
    public static LaneMoment of(LaneTrack track, double real) {
        Recording lane = track.lane();
        int frame = lane.frameAt(real);
        boolean frozen = track.frozenAt(real);
        boolean diverged = Instants.reached(real, lane.divergedAt().orElse(Double.MAX_VALUE));
        return new LaneMoment(track, frame, frozen ? real : lane.timing().end(frame), frozen, diverged);
    }

    public Recording lane() {
        return track.lane();
    }

    public List<Reading> readings() {
        return lane().readings(frame, ghostTime);
    }

    /** Whatever has gone wrong that deserves words. */
    public List<Text> alarms() {
        var alarms = new ArrayList<Text>();
        if (diverged) {
            alarms.add(Message.of(
                    "draw.alarm.diverged", Numbers.span(lane().divergedAt().orElseThrow())));
        }
        if (frozen) {
            alarms.add(Message.of(
                    "draw.alarm.frozen",
                    Numbers.fixed(ghostTime - lane().timing().end(frame), 1)));
        }
        readings().stream()
                .map(Reading::alarm)
                .filter(alarm -> !alarm.isEmpty())
                .forEach(alarms::add);
        return alarms;
    }
}
