package dtlab.core.player;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.time.Schedule;
import dtlab.core.time.Stall;
import java.util.List;

/**
 * Timing rules for a scene that happens once, such as a single jump. It is over in about a second, so whatever a user
 * changes has to be put where it can be seen. Its length follows the time scale.
 */
final class OneShot {
    private OneShot() {}

    static boolean is(Experiment experiment) {
        return experiment.explicitDuration().isEmpty()
                && !Double.isNaN(experiment
                        .scene()
                        .factory()
                        .create(
                                experiment.top().get(Keys.PARAMS),
                                experiment.top().get(Keys.SEED))
                        .naturalSeconds());
    }

    /** The real seconds that the run takes without its stalls. */
    static double unstalledSeconds(Experiment experiment) {
        return experiment.duration() - experiment.stalledSeconds();
    }

    /** The real time at which {@code after}, with its other time scale, has come as far as {@code before} had. */
    static double sameMoment(Experiment before, Experiment after, double realSeconds) {
        if (before.top().get(Keys.TIME_SCALE).equals(after.top().get(Keys.TIME_SCALE)) || !is(before) || !is(after)) {
            return realSeconds;
        }
        double stalled = before.top().get(Keys.STALLS).stream()
                .mapToDouble(stall -> Math.max(0, Math.min(stall.length(), realSeconds - stall.at())))
                .sum();
        return stalled + (realSeconds - stalled) * unstalledSeconds(after) / unstalledSeconds(before);
    }

    /** Sets the time scale, and keeps the stalls of a one-shot scene at their places in the action. */
    static Experiment withTimeScale(Experiment before, double scale) {
        Experiment after = before.with(Keys.TIME_SCALE, Schedule.constant(scale));
        List<Stall> stalls = before.top().get(Keys.STALLS);
        if (stalls.isEmpty() || !is(before)) {
            return after;
        }
        return after.with(
                Keys.STALLS,
                stalls.stream()
                        .map(stall -> new Stall(
                                (double) Math.round(sameMoment(before, after, stall.at()) * 1000) / 1000,
                                stall.length()))
                        .toList());
    }
}
