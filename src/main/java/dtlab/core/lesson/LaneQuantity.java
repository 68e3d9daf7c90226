package dtlab.core.lesson;

import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.LinkedHashMap;
import java.util.Objects;

/** A number that a run gives, written {@code lane.quantity}: a metric, or {@code frames}, {@code steps} or {@code gameTime}. */
public record LaneQuantity(Recording lane, String quantity) {
    /** A lane's id may itself have dots, and so may a variable of a rule. */
    public static LaneQuantity of(Run run, String target) {
        for (int dot = target.lastIndexOf('.'); dot > 0; dot = target.lastIndexOf('.', dot - 1)) {
            String id = target.substring(0, dot);
            if (dot == target.indexOf('.')
                    || run.lanes().stream().anyMatch(lane -> lane.lane().id().equals(id))) {
                return new LaneQuantity(run.lane(id), target.substring(dot + 1));
            }
        }
        throw new InputError("lesson.error.target", Names.quote(target));
    }

    /** NaN for a metric of a lane that diverged. */
    public double value() {
        var values = new LinkedHashMap<>(lane.metrics());
        values.putIfAbsent("frames", (double) lane.frames());
        values.putIfAbsent("steps", (double) lane.steps());
        values.putIfAbsent("gameTime", lane.gameTime());
        String name = values.containsKey(quantity) ? quantity : Names.pick(quantity, values.keySet(), "noun.quantity");
        return Objects.requireNonNull(values.get(name));
    }
}
