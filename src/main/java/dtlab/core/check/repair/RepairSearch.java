package dtlab.core.check.repair;

import dtlab.core.check.compare.Comparison;
import dtlab.core.check.compare.Dataflow;
import dtlab.core.check.compare.Outcome;
import dtlab.core.check.compare.Scenario;
import dtlab.core.experiment.Progress;
import dtlab.core.script.Script;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Finds guilty lines by experiment. It takes the variables that differ, causes before effects, and for each looks for
 * the fewest edits after which the runs agree while the run at the design rate still looks as its author saw it.
 */
public final class RepairSearch {
    /** The share of a variable's travel by which a cure may move the run at the design rate. */
    public static final double KEPT = 0.05;

    /** The operations allowed for one variable, and for all: under a second, and a few seconds. */
    private static final long EFFORT_EACH = 150_000_000;

    private static final long EFFORT = 600_000_000;

    /** Nobody reads more than this many changes at once. */
    private static final int MOST_CHANGES = 24;

    /** How many attempts are carried on after each number of edits. */
    private static final int[] BEAM = {12, 6};

    private static final int TRIAL_SEEDS = 40;
    private static final int CONFIRMING_SEEDS = 160;

    /** Edits that do not cure a variable are still blamed if they leave at most this share of its error. */
    private static final double PARTIAL = 0.25;

    private final Progress progress;
    private final List<Repair.Change> changes = new ArrayList<>();
    private Script script;
    private long spent;

    public RepairSearch(Script script, Progress progress) {
        this.script = script;
        this.progress = progress;
    }

    /** Whether the search has given up, so that bugs may be left. */
    public boolean isCutShort() {
        return spent > EFFORT || changes.size() >= MOST_CHANGES;
    }

    public Repair result() {
        var flow = new Dataflow(script);
        return new Repair(
                changes.stream()
                        .map(change -> new Repair.Change(change.edit(), change.variable(), isBug(change, flow)))
                        .toList(),
                script);
    }

    private boolean isBug(Repair.Change change, Dataflow flow) {
        if (change.edit().remedy().role != Remedy.Role.EITHER) {
            return change.isBug();
        }
        Set<String> sources = flow.upstream(change.edited(), Integer.MAX_VALUE);
        return changes.stream().noneMatch(other -> other.isBug() && sources.contains(other.edited()));
    }

    /** Mends the variables that differ in one scenario, and what their cures leave to be done. */
    public void mend(Comparison full, List<String> differing) {
        var done = new HashSet<String>();
        // No cure changes what feeds what, so one analysis serves them all.
        var flow = new Dataflow(script);
        for (String first : differing) {
            if (done.contains(first) || isCutShort()) {
                continue;
            }
            Set<String> near = flow.neighbourhood(first);
            Script slice = flow.slice(near);
            for (Repair.Change change : changes) {
                slice = change.edit().applyTo(slice);
            }
            Comparison confirming =
                    full.with(full.scenario(), slice.usesRandom() ? Math.min(full.seeds(), CONFIRMING_SEEDS) : 1);
            while (!isCutShort()) {
                List<Outcome> outcomes = compare(confirming, slice);
                Set<String> failing = outcomes.stream()
                        .filter(outcome -> outcome.gap() > full.tolerance() && !done.contains(outcome.name()))
                        .map(Outcome::name)
                        .collect(Collectors.toCollection(LinkedHashSet::new));
                if (failing.isEmpty()) {
                    break;
                }
                String target = Collections.min(
                        failing,
                        Comparator.comparingInt(
                                name -> flow.upstream(name, Integer.MAX_VALUE).size()));
                done.add(target);
                List<Edit> edits = new Attempts(confirming, slice, target, outcomes).best();
                if (edits.isEmpty()) {
                    // What an uncured variable feeds is bound to differ, through no fault of its own lines.
                    done.addAll(flow.downstream(List.of(target)));
                }
                for (Edit edit : edits) {
                    slice = edit.applyTo(slice);
                    script = edit.applyTo(script);
                    changes.add(new Repair.Change(edit, target, edit.remedy().role == Remedy.Role.CAUSE));
                }
            }
            done.add(first);
            spent += flow.changing().size() * 1000L;
        }
    }

    private List<Outcome> compare(Comparison comparison, Script candidate) {
        spent += comparison.effort(candidate);
        return comparison.of(
                candidate, () -> progress.report(Math.min(1, (double) spent / EFFORT)), (program, state) -> {});
    }

    /**
     * Some edits, and what they did.
     *
     * @param error the target's, in its own unit
     * @param others how many other variables still differ
     * @param change to the run at the design rate, as a share of the travel
     */
    private record Attempt(List<Edit> edits, Script script, Outcome target, double error, long others, double change) {
        int doubt() {
            return edits.stream().mapToInt(Edit::doubt).sum();
        }

        boolean onlyPoints() {
            return has(remedy -> !remedy.isCure());
        }

        boolean has(Predicate<Remedy> test) {
            return edits.stream().map(Edit::remedy).anyMatch(test);
        }
    }

    /** The search for one variable's cure. */
    private final class Attempts {
        private final Comparison full;
        private final Comparison trial;
        private final String target;
        private final List<Outcome> before;
        private final Attempt untouched;
        private final long budget = spent + EFFORT_EACH;

        Attempts(Comparison full, Script slice, String target, List<Outcome> outcomes) {
            this.full = full;
            this.target = target;
            Comparison quick = full.with(full.scenario().quick(), Math.min(full.seeds(), TRIAL_SEEDS));
            List<Outcome> quickly = compare(quick, slice);
            boolean shows = quickly.stream()
                    .anyMatch(outcome -> outcome.name().equals(target) && outcome.gap() > full.tolerance());
            trial = shows ? quick : full;
            before = shows ? quickly : outcomes;
            Outcome own = find(before).orElseThrow();
            untouched = new Attempt(List.of(), slice, own, own.worst().size(), 0, 0);
        }

        private Optional<Outcome> find(List<Outcome> outcomes) {
            return outcomes.stream()
                    .filter(outcome -> outcome.name().equals(target))
                    .findFirst();
        }

        List<Edit> best() {
            var all = new ArrayList<Attempt>();
            List<Attempt> carried = List.of(untouched);
            for (int depth = 0; depth <= BEAM.length; depth++) {
                var attempts = new ArrayList<Attempt>();
                for (Attempt from : carried) {
                    for (Edit edit : spent < budget
                            ? new Edits(from.script(), trial.scenario(), target).cures()
                            : List.<Edit>of()) {
                        if (from.edits().stream().noneMatch(made -> repeats(made, edit))
                                && (depth == 0 || edit.remedy().isCure())) {
                            attempt(from, edit).ifPresent(attempts::add);
                        }
                    }
                }
                all.addAll(attempts);
                attempts.removeIf(Attempt::onlyPoints);
                Optional<Attempt> cure = cure(attempts, true).or(() -> retuned(attempts));
                if (cure.isPresent()) {
                    return cure.get().edits();
                }
                carried = attempts.stream()
                        .filter(attempt -> attempt.change() <= KEPT || attempt.has(Remedy::changesDesign))
                        .sorted(Comparator.comparingDouble(Attempt::error))
                        .limit(depth < BEAM.length ? BEAM[depth] : 0)
                        .toList();
            }
            return blameOnly(all).map(Attempt::edits).orElse(List.of());
        }

        private static boolean repeats(Edit made, Edit edit) {
            return made.changed().position().equals(edit.changed().position())
                    && (made.remedy() == edit.remedy()
                            || edit.remedy() == Remedy.EXTRA_DT
                            || made.remedy() == Remedy.EXTRA_DT);
        }

        private Optional<Attempt> attempt(Attempt from, Edit edit) {
            if (spent > budget) {
                return Optional.empty();
            }
            Script edited = edit.applyTo(from.script());
            double change = trial.change(before, edited);
            var edits = new ArrayList<>(from.edits());
            edits.add(edit);
            if (!(change <= KEPT)
                    && edits.stream()
                            .noneMatch(made -> made.remedy().changesDesign() || made.remedy() == Remedy.SKIPPED)) {
                return Optional.empty();
            }
            List<Outcome> outcomes = compare(trial, edited);
            long others = outcomes.stream()
                    .filter(outcome -> !outcome.name().equals(target) && outcome.gap() > full.tolerance())
                    .count();
            return find(outcomes)
                    .filter(Outcome::moves)
                    .map(own -> new Attempt(edits, edited, own, own.worst().size(), others, change));
        }

        /** Of those that close the gap, the one that spoils least and is least in doubt, once all runs confirm it. */
        private Optional<Attempt> cure(List<Attempt> attempts, boolean keepingDesign) {
            List<Attempt> ranked = attempts.stream()
                    .filter(attempt ->
                            attempt.target().gap() <= full.tolerance() && (attempt.change() <= KEPT || !keepingDesign))
                    .sorted(Comparator.comparingLong(Attempt::others)
                            .thenComparingInt(Attempt::doubt)
                            .thenComparingDouble(
                                    attempt -> Math.rint(100 * attempt.target().gap())))
                    .limit(4)
                    .toList();
            for (Attempt attempt : ranked) {
                if (trial.equals(full)
                        || find(compare(full, attempt.script()))
                                .filter(own -> own.gap() <= full.tolerance())
                                .isPresent()) {
                    return Optional.of(attempt);
                }
            }
            return Optional.empty();
        }

        /** A cure that changes the speed at the design rate gets a constant changed to match. */
        private Optional<Attempt> retuned(List<Attempt> attempts) {
            return cure(attempts, false).flatMap(cured -> {
                double factor = untouched.target().at(Scenario.AT_60).range(0)
                        / cured.target().at(Scenario.AT_60).range(0);
                var tuned = new ArrayList<Attempt>();
                for (double each : factor > 1e-9 && factor < 1e9 ? List.of(factor, 1 / factor) : List.<Double>of()) {
                    new Edits(cured.script(), trial.scenario(), target)
                            .retunings(each)
                            .forEach(edit -> attempt(cured, edit).ifPresent(tuned::add));
                }
                return cure(tuned, true);
            });
        }

        /** With no cure that keeps the design: one that does not; or the fewest edits that do most; or a test at fault. */
        private Optional<Attempt> blameOnly(List<Attempt> all) {
            List<Attempt> real =
                    all.stream().filter(attempt -> !attempt.onlyPoints()).toList();
            List<Attempt> keeping = real.stream()
                    .filter(attempt -> attempt.change() <= KEPT && Double.isFinite(attempt.error()))
                    .toList();
            double least = keeping.stream().mapToDouble(Attempt::error).min().orElse(0);
            return cure(
                            real.stream()
                                    .filter(attempt -> attempt.edits().size() == 1)
                                    .toList(),
                            false)
                    .or(() -> keeping.stream()
                            .filter(attempt -> attempt.error() <= PARTIAL * untouched.error()
                                    && attempt.error()
                                            <= Math.max(
                                                    3 * least,
                                                    0.2
                                                            * untouched
                                                                    .target()
                                                                    .at(Scenario.AT_60)
                                                                    .range(0)))
                            .min(Comparator.<Attempt>comparingInt(
                                            attempt -> attempt.edits().size())
                                    .thenComparingInt(Attempt::doubt)
                                    .thenComparingDouble(Attempt::error)))
                    .or(() -> cure(
                            all.stream()
                                    .filter(attempt -> attempt.has(Remedy.SKIPPED::equals))
                                    .toList(),
                            false))
                    .or(() -> all.stream()
                            .filter(attempt -> attempt.edits().size() == 1
                                    && attempt.has(Remedy.ONCE_A_FRAME::equals)
                                    && curesShortFrames(attempt))
                            .findFirst())
                    .or(() -> all.stream()
                            .filter(attempt -> attempt.edits().size() == 1
                                    && attempt.has(Remedy.REMAINDER::equals)
                                    && curesShortFrames(attempt))
                            .findFirst());
        }

        /** A timer that is due more often than long frames come can be right only where frames are short. */
        private boolean curesShortFrames(Attempt attempt) {
            return find(compare(full, attempt.script()))
                    .filter(own -> own.differences().get(Scenario.AT_240).size() <= 1e-3 * own.travel())
                    .isPresent();
        }
    }
}
