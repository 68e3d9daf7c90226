package dtlab.core.check;

import dtlab.core.experiment.Progress;
import dtlab.core.script.Script;
import java.util.ArrayList;
import java.util.Optional;

/**
 * Finds the guilty line by experiment. It runs every edit, keeps the one that brings the frame rates closest together
 * while the run at 60 FPS still looks as its author saw it, and repeats. The full check then confirms the result.
 */
final class RepairSearch {
    private static final int MOST_EDITS = 4;
    private static final int TRIAL_SEEDS = 24;

    /** The share of a variable's motion by which a fix may move the run at 60 FPS. */
    private static final double SMALL_CHANGE = 0.3;

    /** The same share for a bug that makes the run at 60 FPS wrong too. */
    private static final double LARGE_CHANGE = 1;

    /** An edit must leave at most this share of the disagreement, and all edits together this share of the gap. */
    private static final double STEP_LEAVES = 0.85;

    private static final double REPAIR_LEAVES = 0.34;

    private final Script script;
    private final Comparison original;
    private final ComparisonPlan full;
    private final ComparisonPlan quick;
    private final CheckOptions options;
    private final Progress progress;
    private final long size;
    private long spent;

    RepairSearch(Script script, Comparison original, ComparisonPlan full, CheckOptions options, Progress progress) {
        this.script = script;
        this.original = original;
        this.full = full;
        this.options = options;
        this.progress = progress;
        quick = full.quick(options);
        size = Check.size(script);
    }

    Optional<Repair> find() {
        return search(false).or(() -> search(true));
    }

    private Optional<Repair> search(boolean removing) {
        var edits = new ArrayList<Edit>();
        Script edited = script;
        double left = disagreement(run(edited, quick, TRIAL_SEEDS));
        while (edits.size() < (removing ? 1 : MOST_EDITS) && left > Check.EXACT) {
            Edit best = null;
            double least = left * STEP_LEAVES;
            for (Edit edit : Edits.of(edited)) {
                boolean fresh = edits.stream().noneMatch(made -> sameStatement(made, edit));
                if (fresh
                        && (edit.remedy() == Remedy.REMOVAL) == removing
                        && spent < Check.EFFORT
                        && least > Check.EXACT) {
                    Comparison runs = run(edit.script(), quick, TRIAL_SEEDS);
                    double disagreement = disagreement(runs);
                    if (disagreement < least
                            && runs.moved()
                            && (removing
                                    || looksAlike(
                                            runs,
                                            edit.remedy().keeps60Fps
                                                    && edits.stream().allMatch(made -> made.remedy().keeps60Fps)))) {
                        best = edit;
                        least = disagreement;
                    }
                }
            }
            if (best == null) {
                break;
            }
            edits.add(best);
            edited = best.script();
            left = least;
        }
        if (edits.isEmpty()) {
            return Optional.empty();
        }
        double gap = run(edited, full, Check.FEW_SEEDS).gap();
        double before = original.divergence == null ? original.gap() : 1;
        var repair = new Repair(edits, gap);
        // Taking dt out also calms an unstable integrator, which is no cure, so that edit must close the gap.
        boolean cures = !repair.takesOutDt() || gap <= options.tolerance();
        return cures && gap <= (removing ? Check.EXACT : before * REPAIR_LEAVES)
                ? Optional.of(repair)
                : Optional.empty();
    }

    private static boolean sameStatement(Edit one, Edit other) {
        return one.changed().position().equals(other.changed().position());
    }

    private Comparison run(Script candidate, ComparisonPlan plan, int seeds) {
        int count = Math.min(seeds, original.seeds);
        spent += plan.steps() * size * count;

        return new Comparison(Check.program(candidate), plan, options.watch())
                .upTo(count, share -> progress.report(Math.min(1, (double) spent / Check.EFFORT)));
    }

    /** Unlike the gap, this has no ceiling, so it falls when one of two bugs is fixed. */
    private double disagreement(Comparison runs) {
        double sum = 0;
        for (int i = 0; i < runs.watched.size(); i++) {
            for (VariableSeries run : runs.watched.get(i).series()) {
                sum += run.error() / motion(i);
            }
        }
        return runs.divergence == null ? sum : Double.POSITIVE_INFINITY;
    }

    /** How far a variable moves in the rule as written: at 60 FPS, or if not there, in the reference. */
    private double motion(int variable) {
        Comparison.Watched watched = original.watched.get(variable);
        double travel = watched.series().get(ComparisonPlan.AT_60).values.travel();
        return travel > 0 ? travel : Math.max(VariableSeries.FLOOR, watched.magnitude());
    }

    private boolean looksAlike(Comparison runs, boolean strictly) {
        for (int i = 0; i < runs.watched.size(); i++) {
            VariableSeries before = original.watched.get(i).series().get(ComparisonPlan.AT_60);
            VariableSeries after = runs.watched.get(i).series().get(ComparisonPlan.AT_60);
            double allowed = (strictly ? SMALL_CHANGE : LARGE_CHANGE) * motion(i);
            if (!strictly && before.values.travel() == 0) {
                continue; // Rounding can stop all motion at 60 FPS, and then there is nothing to preserve.
            }
            for (int frame = 1; frame <= before.schedule.frames(); frame++) {
                if (Math.abs(after.values.at(frame) - before.values.at(frame))
                        > allowed + after.values.noise(frame) + before.values.noise(frame)) {
                    return false;
                }
            }
        }
        return true;
    }
}
