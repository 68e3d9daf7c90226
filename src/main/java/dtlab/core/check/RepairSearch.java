package dtlab.core.check;

import dtlab.core.experiment.Progress;
import dtlab.core.script.Program;
import dtlab.core.script.Statement;
import dtlab.core.script.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds the guilty line by experiment. It runs every edit, keeps the one that brings the frame rates closest together
 * while the run at 60 FPS still looks as its author saw it, and repeats. The full check then has the last word.
 */
final class RepairSearch {
    private static final int MOST_EDITS = 4;
    private static final int SIFTING_SEEDS = 24;

    /** The share of a variable's motion by which a fix may move the run at 60 FPS. */
    private static final double SAME_LOOK = 0.3;

    /** The same, for a bug that spoils that run too. */
    private static final double LIKE_LOOK = 1;

    /** An edit must leave at most this share of the disagreement, and all edits together this share of the gap. */
    private static final double STEP_LEAVES = 0.85;

    private static final double REPAIR_LEAVES = 0.34;

    private final Rule rule;
    private final Comparison original;
    private final ComparisonPlan full;
    private final ComparisonPlan quick;
    private final CheckOptions options;
    private final Progress progress;
    private final long size;
    private long spent;

    RepairSearch(Rule rule, Comparison original, ComparisonPlan full, CheckOptions options, Progress progress) {
        this.rule = rule;
        this.original = original;
        this.full = full;
        this.options = options;
        this.progress = progress;
        quick = ComparisonPlan.quick(options);
        size = Check.size(rule);
    }

    Optional<Repair> find() {
        return search(false).or(() -> search(true));
    }

    private Optional<Repair> search(boolean removing) {
        var edits = new ArrayList<Edit>();
        List<Statement> update = rule.update();
        double left = disagreement(run(update, quick, SIFTING_SEEDS));
        while (edits.size() < (removing ? 1 : MOST_EDITS) && left > Check.EXACT) {
            Edit best = null;
            double least = left * STEP_LEAVES;
            for (Edit edit : Edits.of(update)) {
                boolean fresh = edits.stream().noneMatch(made -> sameStatement(made, edit));
                if (fresh
                        && (edit.remedy() == Remedy.REMOVAL) == removing
                        && spent < Check.EFFORT
                        && least > Check.EXACT) {
                    Comparison runs = run(edit.update(), quick, SIFTING_SEEDS);
                    double disagreement = disagreement(runs);
                    if (disagreement < least
                            && runs.moved()
                            && (removing
                                    || looksAlike(
                                            runs,
                                            edit.remedy().keepsLook
                                                    && edits.stream().allMatch(made -> made.remedy().keepsLook)))) {
                        best = edit;
                        least = disagreement;
                    }
                }
            }
            if (best == null) {
                break;
            }
            edits.add(best);
            update = best.update();
            left = least;
        }
        if (edits.isEmpty()) {
            return Optional.empty();
        }
        double gap = run(update, full, Check.FEW_SEEDS).gap();
        double before = original.divergence == null ? original.gap() : 1;
        var repair = new Repair(edits, gap);
        // Taking dt out also calms an unstable integrator, which is no cure, so that edit must close the gap.
        boolean cures = !repair.takesOutDt() || gap <= options.tolerance();
        return cures && gap <= (removing ? Check.EXACT : before * REPAIR_LEAVES)
                ? Optional.of(repair)
                : Optional.empty();
    }

    private static boolean sameStatement(Edit one, Edit other) {
        return one.line() == other.line()
                && one.changed().place().column() == other.changed().place().column();
    }

    private Comparison run(List<Statement> update, ComparisonPlan plan, int seeds) {
        int count = Math.min(seeds, original.seeds);
        spent += plan.steps() * size * count;
        Program program = Program.of(new Rule("", rule.start(), update), Program.Scope.free(1));
        return new Comparison(program, plan, options.watch())
                .upTo(count, share -> progress.report(Math.min(1, (double) spent / Check.EFFORT)));
    }

    /** Unlike the gap, this has no ceiling, so it falls when one of two bugs is fixed. */
    private double disagreement(Comparison runs) {
        double sum = 0;
        for (int i = 0; i < runs.watched.size(); i++) {
            for (VariableSeries course : runs.watched.get(i).courses()) {
                sum += course.error() / motion(i);
            }
        }
        return runs.divergence == null ? sum : Double.POSITIVE_INFINITY;
    }

    /** How far a variable moves in the rule as written: at 60 FPS, or if not there, in the reference. */
    private double motion(int variable) {
        Comparison.Watched watched = original.watched.get(variable);
        double travel = watched.courses().get(ComparisonPlan.AT_60).values.travel();
        return travel > 0 ? travel : Math.max(VariableSeries.FLOOR, watched.magnitude());
    }

    private boolean looksAlike(Comparison runs, boolean strictly) {
        for (int i = 0; i < runs.watched.size(); i++) {
            VariableSeries before = original.watched.get(i).courses().get(ComparisonPlan.AT_60);
            VariableSeries after = runs.watched.get(i).courses().get(ComparisonPlan.AT_60);
            double allowed = (strictly ? SAME_LOOK : LIKE_LOOK) * motion(i);
            if (!strictly && before.values.travel() == 0) {
                continue; // Rounding can stop all motion at 60 FPS, which leaves no look to keep.
            }
            for (int frame = 1; frame <= before.pace.frames(); frame++) {
                if (Math.abs(after.values.at(frame) - before.values.at(frame))
                        > allowed + after.values.noise(frame) + before.values.noise(frame)) {
                    return false;
                }
            }
        }
        return true;
    }
}
