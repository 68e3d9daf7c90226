package dtlab.core.check;

import dtlab.core.check.compare.Comparison;
import dtlab.core.check.compare.Coverage;
import dtlab.core.check.compare.Dataflow;
import dtlab.core.check.compare.Outcome;
import dtlab.core.check.compare.Scenario;
import dtlab.core.experiment.Progress;
import dtlab.core.script.KeyRead;
import dtlab.core.script.Program;
import dtlab.core.script.Script;
import dtlab.core.script.Statement;
import dtlab.core.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** Plays a script in every way that it calls for: as it is, with each key, and for longer if some lines have not run. */
final class Trials {
    /** A scenario and what its judged variables did. */
    record Trial(Comparison comparison, List<Outcome> outcomes) {
        double gap() {
            return outcomes.stream().mapToDouble(Outcome::gap).max().orElse(0);
        }
    }

    /** How long a script runs to reach lines that wait for something, in seconds. */
    static final double PATIENCE = 30;

    static final int MOST_KEYS = 8;

    /** Enough seeds to show a gross dependence, and enough for a small one. */
    static final int FEW_SEEDS = 100;

    private static final int MANY_SEEDS = 500;
    static final int FEWEST_SEEDS = 16;

    /** The operations allowed for one scenario: about a second. A larger one gets fewer seeds. */
    private static final long EFFORT = 100_000_000;

    private final Script script;
    private final CheckOptions options;
    private final Progress progress;
    private final Coverage coverage;
    private final Dataflow flow;
    private final List<Trial> trials = new ArrayList<>();

    /** Fails if the script reads a name that nothing gives a value. */
    Trials(Script script, CheckOptions options, Progress progress) {
        this.script = script;
        this.options = options;
        this.progress = progress;
        coverage = new Coverage(script);
        flow = new Dataflow(script);
        List<String> keys = script.keyReads().stream()
                .map(KeyRead::key)
                .distinct()
                .limit(MOST_KEYS)
                .toList();
        Scenario plain = Scenario.plain(script, Math.max(options.duration(), CheckOptions.SHORTEST), options.stall());
        trials.add(play(plain, coverage::note));
        for (String key : keys) {
            if (worst().gap() > options.tolerance() && plain().comparison().effort(script) > EFFORT) {
                // A huge rule that has already failed is not worth more.
                break;
            }
            List.of(plain.holding(key), plain.tapping(key), plain.releasing(key))
                    .forEach(scenario -> trials.add(play(scenario, coverage::note)));
        }
        boolean affordable = plain().comparison()
                        .with(plain, script.usesRandom() ? FEWEST_SEEDS : 1)
                        .effort(script)
                <= EFFORT / 4;
        if (!untried().isEmpty()
                && affordable
                && options.duration() < PATIENCE
                && worst().gap() <= options.tolerance()) {
            Scenario longer = Scenario.plain(script, PATIENCE, 0);
            Scenario half = Scenario.plain(script, PATIENCE / 2, 0);
            reach(half, longer.named(Message.of("check.longer", PATIENCE)));
            keys.forEach(key ->
                    reach(half.holding(key), longer.holding(key).named(Message.of("check.longer.key", PATIENCE, key))));
        }
    }

    /**
     * A line counts as tried if it runs in the first half of a long run, which leaves time for its effect to show. Small
     * errors grow in such a run, so it judges only what the newly reached lines assign.
     */
    private void reach(Scenario half, Scenario whole) {
        var reached = new ArrayList<>(untried());
        if (!reached.isEmpty()) {
            play(half, coverage::note);
            reached.removeAll(untried());
        }
        if (!reached.isEmpty()) {
            Trial trial = play(whole, (program, state) -> {});
            Set<String> affected =
                    flow.downstream(reached.stream().map(Statement.Assign::name).toList());
            trials.add(new Trial(
                    trial.comparison(),
                    trial.outcomes().stream()
                            .filter(outcome -> affected.contains(outcome.name()))
                            .toList()));
        }
    }

    private Trial play(Scenario scenario, BiConsumer<Program, double[]> ending) {
        var once = new Comparison(scenario, options.watch(), options.tolerance(), 1);
        if (!script.usesRandom()) {
            return play(once, ending);
        }
        int most = (int) Math.max(FEWEST_SEEDS, Math.min(MANY_SEEDS, EFFORT / once.effort(script)));
        Trial rough = play(once.with(scenario, Math.min(FEW_SEEDS, most)), ending);
        return rough.gap() > 2 * options.tolerance() || most <= FEW_SEEDS
                ? rough
                : play(once.with(scenario, most), ending);
    }

    private Trial play(Comparison comparison, BiConsumer<Program, double[]> ending) {
        return new Trial(
                comparison,
                comparison.of(coverage.marked(), () -> progress.report(1 - 1.0 / (1 + trials.size())), ending));
    }

    List<Trial> all() {
        return trials;
    }

    Trial plain() {
        return trials.get(0);
    }

    /** The one with the largest gap; among equals, the first in which something moves. */
    Trial worst() {
        return Collections.max(
                trials,
                Comparator.comparingDouble(Trial::gap)
                        .thenComparing(trial -> trial.outcomes().stream().anyMatch(Outcome::moves)));
    }

    boolean anythingMoves() {
        return trials.stream().flatMap(trial -> trial.outcomes().stream()).anyMatch(Outcome::moves);
    }

    /** The lines that never ran. */
    List<Statement.Assign> unrun() {
        return coverage.unrun();
    }

    /** Those of them that could depend on the frame rate. One that sets a value, with no dt and no history, cannot. */
    List<Statement.Assign> untried() {
        Set<String> matter = options.watch().stream()
                .flatMap(name -> flow.upstream(script.language().canonical(name), Integer.MAX_VALUE).stream())
                .collect(Collectors.toSet());
        return coverage.unrun().stream()
                .filter(assign -> options.watch().isEmpty() || matter.contains(assign.name()))
                .filter(assign -> !assign.operator().equals("=")
                        || (flow.isState(assign.name())
                                && (flow.isTimed(assign.value())
                                        || flow.ingredients(assign.value()).contains(assign.name()))))
                .toList();
    }

    Dataflow flow() {
        return flow;
    }
}
