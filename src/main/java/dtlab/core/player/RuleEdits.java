package dtlab.core.player;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.ScriptComparison;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.core.time.Pacing;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Where a lane's code is kept in an experiment, and the changes that the editor makes to it. */
public final class RuleEdits {
    private static final List<Integer> COMPARED_FPS = List.of(30, 60, 144);

    private RuleEdits() {}

    /** Refuses a change after which a rule would not fit the scene, since such a file would not open again. */
    static void checkFit(Experiment before, Experiment after) {
        List<Rule> known = before.scene().equals(after.scene()) ? rules(before) : List.of();
        for (Rule rule : rules(after)) {
            try {
                if (!known.contains(rule)) {
                    new LaneSetup(after.scene(), Settings.NONE).check(rule);
                }
            } catch (InputError misfit) {
                throw new InputError("editor.misfit", after.scene().title(), misfit.reason());
            }
        }
    }

    private static List<Rule> rules(Experiment experiment) {
        return Stream.concat(
                        Stream.of(experiment.top()), experiment.lanes().stream().map(Lane::own))
                .filter(settings -> settings.has(Keys.RULE))
                .map(settings -> settings.get(Keys.RULE))
                .toList();
    }

    /** Whether the lane takes its rule or script from the top of the file. */
    public static boolean inherits(Experiment experiment, int lane) {
        return experiment.sharesCode(lane);
    }

    /** Sets the lane's script, at the top if that is where the lane takes it from. */
    public static Experiment withScript(Experiment experiment, int lane, LaneScript script) {
        return change(experiment, lane, settings -> settings.without(Keys.RULE).with(Keys.SCRIPT, Optional.of(script)));
    }

    /** Changes every script, at the top and in the lanes. */
    public static Experiment withScripts(Experiment experiment, UnaryOperator<LaneScript> change) {
        UnaryOperator<Settings> edit = settings -> settings.has(Keys.SCRIPT)
                ? settings.with(Keys.SCRIPT, settings.get(Keys.SCRIPT).map(change))
                : settings;
        return experiment
                .withTop(edit.apply(experiment.top()))
                .withLanes(experiment.lanes().stream()
                        .map(lane -> lane.withOwn(edit.apply(lane.own())))
                        .toList());
    }

    /** Sets the lane's rule, at the top if that is where the lane takes it from. */
    public static Experiment withRule(Experiment experiment, int lane, Rule rule) {
        return change(
                experiment,
                lane,
                settings -> (settings.standaloneScript().isPresent()
                                ? settings.without(Keys.SCRIPT).without(Keys.WATCH)
                                : settings.without(Keys.SCRIPT))
                        .with(Keys.RULE, rule));
    }

    /** Removes the lane's rule, and with it the choice of a variable that only the rule had. */
    public static Experiment withoutRule(Experiment experiment, int lane) {
        return change(
                experiment,
                lane,
                settings -> settings.without(Keys.RULE).without(Keys.SCRIPT).without(Keys.WATCH));
    }

    private static Experiment change(Experiment experiment, int lane, UnaryOperator<Settings> edit) {
        return inherits(experiment, lane)
                ? experiment.withTop(edit.apply(experiment.top()))
                : experiment.withLane(lane, it -> it.withOwn(edit.apply(it.own())));
    }

    /** Three lanes that share one lane's code and, as in the check, give it each frame's own dt. */
    public static Experiment compared(Experiment experiment, int lane) {
        LaneSetup setup = experiment.setup(lane);
        if (setup.script().isPresent()) {
            return ScriptComparison.of(setup.script().get(), experiment.duration());
        }
        Settings top = setup.settings().without(Keys.PACING).without(Keys.LOOP);
        if (!setup.hasRule()) {
            top = top.with(Keys.RULE, Rule.parse(setup.code()));
        }
        if (!top.get(Keys.DESIGN_FPS).equals(setup.get(Keys.DESIGN_FPS))) {
            top = top.with(Keys.DESIGN_FPS, setup.get(Keys.DESIGN_FPS));
        }
        List<Lane> lanes = COMPARED_FPS.stream()
                .map(fps -> Lane.of("fps" + fps, Settings.NONE.with(Keys.PACING, Pacing.Rate.of(fps)))
                        .withLabel(Message.of("editor.rate", fps)))
                .toList();
        return experiment
                .withTop(top)
                .withLanes(lanes)
                .withPresentation(experiment.presentation().withHint(Text.EMPTY).withTitle(Text.EMPTY));
    }
}
