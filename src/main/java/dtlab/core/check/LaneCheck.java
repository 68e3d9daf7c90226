package dtlab.core.check;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.settings.Keys;
import java.util.List;

/** The check of one lane's code: from its scene's starting state, without the floor, the wall or the lane's loop. */
public record LaneCheck(String source, CheckOptions options) {
    /** The lane's code must be a valid rule in its scene. */
    public static LaneCheck of(LaneSetup setup) {
        if (!setup.watches() || !setup.hasRule()) {
            return new LaneCheck(setup.standalone(), CheckOptions.DEFAULT);
        }
        String watch = setup.get(Keys.WATCH);
        return new LaneCheck(
                setup.get(Keys.RULE).source(),
                watch.isEmpty() ? CheckOptions.DEFAULT : CheckOptions.DEFAULT.withWatch(List.of(watch)));
    }

    public CheckResult run(Progress progress) {
        return RuleCheck.of(source, options, progress);
    }
}
