package dtlab.core.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.listing.RuleTranslation;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.script.SceneValues;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.scene.Slot;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.rule.Rule;
import dtlab.core.script.vm.Siblings;
import dtlab.core.text.InputError;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** Answers to a step's {@code rule} control in an engine's language. Such a script takes the steps of the rule's scene. */
public final class InEngine {
    private InEngine() {}

    /** The same experiment with each of its rules rewritten for an engine. Fails with an {@link InputError} if one cannot be. */
    public static Experiment of(Experiment withRule, CourseEngine engine) {
        Experiment changed = withRule;
        for (int i = 0; i < withRule.lanes().size(); i++) {
            LaneSetup setup = withRule.setup(i);
            if (withRule.lanes().get(i).own().has(Keys.RULE)) {
                changed = changed.withLane(i, lane -> lane.withOwn(with(lane.own(), translated(setup, engine))));
            }
        }
        Optional<LaneSetup> shared =
                firstToShareCode(withRule).filter(setup -> withRule.top().has(Keys.RULE));
        return shared.isEmpty() ? changed : changed.withTop(with(withRule.top(), translated(shared.get(), engine)));
    }

    /** The same where it can be done, and else the experiment as it is. */
    public static Experiment ifPossible(Experiment withRule, CourseEngine engine) {
        try {
            return of(withRule, engine);
        } catch (InputError untranslatable) {
            return withRule;
        }
    }

    /** A task's solution in the language that an attempt is in. */
    public static Experiment inLanguageOf(Experiment attempt, Experiment solution) {
        return engineOf(attempt.setup(0))
                .map(engine -> ifPossible(solution, engine))
                .orElse(solution);
    }

    /** A lane's rule, or else its built-in listing, rewritten for an engine. */
    public static LaneScript translated(Experiment experiment, int lane, CourseEngine engine) {
        return translated(ownerOfCode(experiment, lane), engine);
    }

    private static LaneScript translated(LaneSetup lane, CourseEngine engine) {
        String source = RuleTranslation.of(Rule.parse(lane.code()), lane.sceneValues(), engine.scriptEngine());
        return inPlaceOf(lane, new ScriptFile(source, engine.language(), engine.scriptEngine(), Siblings.NONE));
    }

    /** A lane's script with other text. Fails with the script's own line if that cannot be read or run. */
    public static LaneScript edited(Experiment experiment, int lane, String source) {
        LaneSetup setup = ownerOfCode(experiment, lane);
        LaneScript script = setup.sceneValues().revise(setup.scriptedRule().orElseThrow(), source);
        setup.sceneValues().rehearse(script);
        return script;
    }

    /** Lanes that share a script may differ in their params. The script's own numbers are those of the first. */
    private static LaneSetup ownerOfCode(Experiment experiment, int lane) {
        return experiment.sharesCode(lane) ? firstToShareCode(experiment).orElseThrow() : experiment.setup(lane);
    }

    private static LaneScript inPlaceOf(LaneSetup lane, ScriptFile file) {
        SceneValues scene = lane.sceneValues();
        LaneScript script = scene.adopt(file, lane.hasRule() ? lane.variables() : Slot.BLOCK);
        scene.rehearse(script);
        return script;
    }

    /**
     * An attempt at a step that starts with a rule. A script at its top, such as a hand-in's {@code script: {language,
     * source}}, is taken to stand for that rule. Any other attempt stays as it is. Fails if the script cannot run.
     */
    public static Experiment answer(Experiment start, Experiment attempt) {
        Optional<LaneScript> script = attempt.top().get(Keys.SCRIPT);
        Optional<LaneSetup> shared = firstToShareCode(start);
        return script.isEmpty() || shared.isEmpty() || !start.top().has(Keys.RULE)
                ? attempt
                : attempt.withTop(
                        with(attempt.top(), inPlaceOf(shared.get(), script.get().file())));
    }

    /** The engine that a lane's code is written for; empty for dtlab's own language. */
    public static Optional<CourseEngine> engineOf(LaneSetup lane) {
        return lane.scriptedRule()
                .flatMap(script -> Arrays.stream(CourseEngine.values())
                        .filter(engine -> engine.scriptEngine()
                                .name()
                                .equals(script.file().engine().name()))
                        .findFirst());
    }

    private static Optional<LaneSetup> firstToShareCode(Experiment experiment) {
        return IntStream.range(0, experiment.lanes().size())
                .filter(i -> !experiment.lanes().get(i).own().hasCode())
                .mapToObj(experiment::setup)
                .findFirst();
    }

    private static Settings with(Settings settings, LaneScript script) {
        return settings.without(Keys.RULE).with(Keys.SCRIPT, Optional.of(script));
    }
}
