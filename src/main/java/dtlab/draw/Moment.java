package dtlab.draw;

import dtlab.experiment.Recording;
import dtlab.scene.Reading;
import dtlab.text.Message;
import dtlab.text.Numbers;
import dtlab.text.Text;
import dtlab.time.Tally;
import java.util.ArrayList;
import java.util.List;

/**
 * What one lane shows at a real time. Two equal moments paint the same picture.
 *
 * @param ghostTime the real time that the ghost is shown at: the end of the frame on screen, so that block and ghost
 *     are compared at one instant, except that it runs on while the lane is frozen
 */
public record Moment(Track track, int frame, double ghostTime, boolean frozen, boolean diverged) {
    public static Moment of(Track track, double real) {
        Recording lane = track.lane();
        int frame = lane.frameAt(real);
        boolean frozen = track.frozenAt(real);
        boolean diverged = Tally.reached(real, lane.divergedAt().orElse(Double.MAX_VALUE));
        return new Moment(track, frame, frozen ? real : lane.timing().end(frame), frozen, diverged);
    }

    Recording lane() {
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
