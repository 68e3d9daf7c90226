package dtlab.core.player.editor;

import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.lane.LaneOptions;
import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.ScriptComparison;
import dtlab.core.experiment.cost.RunCost;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.player.LaneEdits;
import dtlab.core.player.RuleEdits;
import dtlab.core.scene.Slot;
import dtlab.core.scene.world.Scenes;
import dtlab.core.script.rule.Rule;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * A lane's code before and after the check's fix.
 *
 * @param harmed the variables that the bugs spoil
 */
public record RuleFix(String before, String after, List<String> harmed) {
    /** The work that runs which would take long are cut down to. */
    private static final double PREVIEW_SECONDS = 5;
    /** The code at 30, 60 and 144 FPS, before and then after, on one scale. */
    public List<PreparedRun> runs(Experiment experiment, int lane, Progress progress) {
        Optional<LaneScript> script = experiment.setup(lane).script();
        if (script.isPresent()) {
            return onOneScale(
                    ScriptComparison.of(script.get(), experiment.duration()),
                    ScriptComparison.of(script.get().withSource(after), experiment.duration()),
                    progress);
        }
        Experiment broken = RuleEdits.compared(experiment, lane);
        Experiment mended = RuleEdits.withRule(broken, 0, Rule.parse(after));
        Optional<String> hidden = hiddenHarm(broken.setup(0));
        if (hidden.isPresent()) {
            broken = graphOf(hidden.get(), broken);
            mended = graphOf(hidden.get(), mended);
        }
        return onOneScale(broken, mended, progress);
    }

    /** How to draw one of those runs. Findings are left out: they measure a lane against its scene, and here lanes are compared. */
    public static LaneOptions laneOptions(PreparedRun run) {
        return LaneOptions.of(run.experiment().presentation()).withParts(Set.of(Part.TITLE, Part.RULER));
    }

    private static List<PreparedRun> onOneScale(Experiment broken, Experiment mended, Progress progress) {
        // The start of a long run shows the difference as well as all of it.
        Cost cost = new RunCost().drawn(broken, List.of()).times(2);
        UnaryOperator<Experiment> shortened = whole ->
                cost.isLong() ? whole.withDuration(whole.duration() * PREVIEW_SECONDS / cost.seconds()) : whole;
        PreparedRun first = PreparedRun.of(Run.of(shortened.apply(broken), progress), progress);
        PreparedRun second = PreparedRun.of(Run.of(shortened.apply(mended), progress), progress);
        return List.of(first.beside(second), second.beside(first));
    }

    /** A variable that goes wrong, if the lane shows none that does. */
    private Optional<String> hiddenHarm(LaneSetup setup) {
        if (setup.watches() ? harmed.contains(setup.watched()) : harmed.stream().anyMatch(Slot.BLOCK::contains)) {
            return Optional.empty();
        }
        if (!setup.watches() && !Rule.parse(before).script().keyReads().isEmpty()) {
            // Only its own scene presses the keys.
            return Optional.empty();
        }
        return harmed.stream()
                .filter(Rule.parse(before).variables()::contains)
                .filter(Rule.parse(after).variables()::contains)
                .findFirst();
    }

    /** Only the free scene draws a variable, so code from another scene moves there with the values that it reads. */
    private static Experiment graphOf(String variable, Experiment compared) {
        LaneSetup setup = compared.setup(0);
        Experiment free = setup.watches()
                ? compared
                : LaneEdits.withScene(compared, Scenes.named("free"))
                        .with(Keys.RULE, Rule.parse(setup.standalonePrefix() + setup.code()));
        return free.with(Keys.WATCH, variable);
    }
}
