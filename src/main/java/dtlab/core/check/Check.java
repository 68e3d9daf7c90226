package dtlab.core.check;

import dtlab.core.experiment.Progress;
import dtlab.core.loop.LoopKind;
import dtlab.core.script.Program;
import dtlab.core.script.Script;
import dtlab.core.script.Statement;
import dtlab.core.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Gives a script its verdict: it runs the script on a real game loop at several frame rates, and compares the runs. Only
 * what the script does counts, never how it is written.
 */
public final class Check {
    /** A gap up to this is rounding. */
    static final double EXACT = 1e-6;

    /** Enough seeds to show a gross dependence. */
    static final int FEW_SEEDS = 100;

    private static final int MANY_SEEDS = 1000;
    private static final int FEWEST_SEEDS = 16;

    /** The work allowed, as steps times {@link #size}: a second or two. A larger check gets fewer seeds and repairs. */
    static final long EFFORT = 200_000_000;

    private Check() {}

    /**
     * A script that reads an unknown name gives {@link Verdict#ERROR}.
     *
     * @param loop what calls the script's handlers, such as an engine. It must not be one that waits between frames.
     */
    public static CheckResult of(Script script, LoopKind loop, CheckOptions options, Progress progress) {
        Program program;
        try {
            options.requireAffordable();
            program = program(script);
        } catch (InputError e) {
            return CheckResult.of(e);
        }
        ComparisonPlan plan = ComparisonPlan.full(script, loop, options);
        int seeds = script.usesRandom()
                ? (int) Math.max(FEWEST_SEEDS, Math.min(MANY_SEEDS, EFFORT / (plan.steps() * size(script))))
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
            Optional<Repair> repair = new RepairSearch(script, runs, plan, options, progress.part(2, 3)).find();
            if (repair.isPresent()) {
                guilty = OptionalInt.of(repair.get().line());
                lines.addAll(repair.get().lines());
                extraDt = repair.get().takesOutDt();
            }
        }
        lines.addAll(explanation.evidence(extraDt));
        progress.report(1);
        return new CheckResult(
                verdict, runs.gap(), List.copyOf(lines), guilty, List.of(), List.of(), "rule", "", Optional.empty());
    }

    private static Verdict byGap(double gap, CheckOptions options) {
        return gap <= EXACT ? Verdict.INDEPENDENT : gap <= options.tolerance() ? Verdict.CLOSE : Verdict.DEPENDENT;
    }

    static Program program(Script script) {
        return Program.of(script, Program.Scope.free(1));
    }

    /** Roughly the operations in one step, with the recording of it. */
    static long size(Script script) {
        long[] size = {10};
        for (Script.Handler handler : script.handlers()) {
            Statement.walk(handler.body(), statement -> size[0]++, expr -> size[0]++);
        }
        return size[0];
    }
}
