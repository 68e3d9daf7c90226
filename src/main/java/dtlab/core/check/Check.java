package dtlab.core.check;

import dtlab.core.experiment.Progress;
import dtlab.core.script.Program;
import dtlab.core.script.Statement;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Gives a rule its verdict. Only what the rule does counts, never how it is written. */
public final class Check {
    /** A gap up to this is rounding. */
    static final double EXACT = 1e-6;

    /** Enough seeds to show a gross dependence. */
    static final int FEW_SEEDS = 100;

    private static final int MANY_SEEDS = 1000;
    private static final int FEWEST_SEEDS = 16;

    /** Steps times the size of the rule: a second or two. Long checks of large rules get fewer seeds and repairs. */
    static final long EFFORT = 200_000_000;

    private Check() {}

    /** Any text gives a finding; a rule that does not parse gives {@link Verdict#ERROR}. */
    public static CheckResult of(String source, CheckOptions options, Progress progress) {
        Rule rule;
        Program program;
        try {
            options.requireAffordable();
            rule = Rule.parse(source);
            program = Program.of(rule, Program.Scope.free(1));
        } catch (InputError e) {
            return CheckResult.of(e);
        }
        ComparisonPlan plan = ComparisonPlan.full(options);
        int seeds = rule.usesRandom()
                ? (int) Math.max(FEWEST_SEEDS, Math.min(MANY_SEEDS, EFFORT / (plan.steps() * size(rule))))
                : 1;
        var runs = new Comparison(program, plan, options.watch()).upTo(Math.min(seeds, FEW_SEEDS), progress.part(0, 3));
        if (runs.gap() <= 0.5 || !options.expect().isEmpty()) {
            runs.upTo(seeds, progress.part(1, 3));
        }
        var explanation = new Explanation(runs, options);
        var lines = new ArrayList<>(explanation.faults());
        Verdict verdict = lines.isEmpty() ? byGap(runs.gap(), options) : Verdict.WRONG;
        OptionalInt guilty = OptionalInt.empty();
        boolean extraDt = false;
        if (runs.moved() && !(runs.gap() <= EXACT)) {
            Optional<Repair> repair = new RepairSearch(rule, runs, plan, options, progress.part(2, 3)).find();
            if (repair.isPresent()) {
                guilty = OptionalInt.of(repair.get().line());
                lines.addAll(repair.get().lines());
                extraDt = repair.get().takesOutDt();
            }
        }
        lines.addAll(explanation.evidence(extraDt));
        progress.report(1);
        return new CheckResult(verdict, runs.gap(), List.copyOf(lines), guilty);
    }

    private static Verdict byGap(double gap, CheckOptions options) {
        return gap <= EXACT ? Verdict.INDEPENDENT : gap <= options.tolerance() ? Verdict.CLOSE : Verdict.DEPENDENT;
    }

    /** Roughly the operations in one step, with the recording of it. */
    static long size(Rule rule) {
        long[] size = {10};
        Statement.walk(rule.update(), statement -> size[0]++, expr -> size[0]++);
        return size[0];
    }
}
