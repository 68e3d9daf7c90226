package dtlab.core.player.game;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.scene.Param;
import dtlab.core.scene.Scene;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;

/** Reads and sets the params that a scene has marked as {@link Param#gameControl game controls}. */
public final class GameControls {
    private GameControls() {}

    public static List<Param> of(Scene scene) {
        return scene.params().stream().filter(Param::isGameControl).toList();
    }

    /** The few words that stand before a scene's controls; empty if it has none. */
    public static Text title(Scene scene) {
        return of(scene).stream()
                .findFirst()
                .map(first -> optional(first.wordsPrefix() + "title"))
                .orElse(Text.EMPTY);
    }

    /** What a control does; its label if the scene says no more. */
    public static Text help(Param control) {
        Text help = optional(control.wordsPrefix() + control.name() + ".help");
        return help.isEmpty() ? control.title() : help;
    }

    private static Text optional(String key) {
        return Message.exists(key) ? Message.of(key) : Text.EMPTY;
    }

    public static double value(Experiment experiment, Param control) {
        return control.in((reachesNoLane(experiment, control)
                        ? experiment.setup(lastLane(experiment)).settings()
                        : experiment.top())
                .get(Keys.PARAMS));
    }

    /** Sets a control for the lanes that do not set their own. If all do, it is the last lane's that is set. */
    public static Experiment with(Experiment experiment, Param control, double value) {
        if (reachesNoLane(experiment, control)) {
            return experiment.withLane(
                    lastLane(experiment),
                    lane -> lane.withOwn(lane.own().withEntry(Keys.PARAMS, control.name(), value)));
        }
        return experiment.withTop(experiment
                .top()
                .withEntry(
                        Keys.PARAMS, control.name(), value == control.defaultValue() ? null : Double.valueOf(value)));
    }

    /** Flips a toggle, or takes a choice on to its next name. */
    public static Experiment next(Experiment experiment, Param control) {
        double now = value(experiment, control);
        return with(
                experiment,
                control,
                control.isChoice() ? (now + 1) % control.choices().size() : now == 0 ? 1 : 0);
    }

    private static boolean reachesNoLane(Experiment experiment, Param control) {
        return experiment.lanes().stream()
                .allMatch(lane -> lane.own().get(Keys.PARAMS).containsKey(control.name()));
    }

    private static int lastLane(Experiment experiment) {
        return experiment.lanes().size() - 1;
    }
}
