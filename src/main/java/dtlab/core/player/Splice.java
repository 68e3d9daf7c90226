package dtlab.core.player;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.experiment.settings.ValueType;
import dtlab.core.time.Pacing;
import dtlab.core.time.Schedule;
import java.util.List;

/** Makes a change take effect from the playhead, so that nothing on screen jumps. */
final class Splice {
    private Splice() {}

    /** The wanted experiment, except that its rate, clamp and time scale are as they were shown until {@code at}. */
    static Experiment of(Experiment shown, Experiment wanted, double at) {
        Schedule scale = shown.top().get(Keys.TIME_SCALE);
        Schedule wantedScale = wanted.top().get(Keys.TIME_SCALE);
        // A simulated ghost follows the time scale at the top.
        Experiment joined =
                scale.equals(wantedScale) ? wanted : wanted.with(Keys.TIME_SCALE, scale.then(at, wantedScale));
        List<String> ids = shown.lanes().stream().map(Lane::id).toList();
        for (int i = 0; i < wanted.lanes().size(); i++) {
            int before = ids.indexOf(wanted.lanes().get(i).id());
            if (before >= 0) {
                LaneSetup old = shown.setup(before);
                LaneSetup next = wanted.setup(i);
                joined = joined.withLane(i, lane -> lane.withOwn(join(old, next, lane.own(), at)));
            }
        }
        return joined;
    }

    private static Settings join(LaneSetup old, LaneSetup next, Settings own, double at) {
        Settings joined = own;
        for (Key<Schedule> key : Keys.ofType(ValueType.Scheduled.class)) {
            if (!old.get(key).equals(next.get(key))) {
                joined = joined.with(key, old.get(key).then(at, next.get(key)));
            }
        }
        if (old.get(Keys.PACING) instanceof Pacing.Rate was
                && next.get(Keys.PACING) instanceof Pacing.Rate now
                && !was.equals(now)) {
            joined = joined.with(Keys.PACING, new Pacing.Rate(was.fps().then(at, now.fps())));
        }
        return joined;
    }
}
