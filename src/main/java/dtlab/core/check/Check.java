package dtlab.core.check;

import dtlab.core.check.compare.Outcome;
import dtlab.core.check.repair.Repair;
import dtlab.core.check.repair.RepairSearch;
import dtlab.core.experiment.Progress;
import dtlab.core.script.Script;
import dtlab.core.text.InputError;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Gives a script its verdict: would a player notice a different game on a different machine? It runs the script at
 * several frame rates and compares the runs. Only what the script does counts, never how it is written.
 */
public final class Check {
    /** A gap up to this is rounding. */
    static final double EXACT = 1e-6;

    /** Source text in some language, as the check needs it. */
    public interface Code {
        String source();

        Script script();

        /** What is legal and probably not what the author meant. */
        List<Text> warnings();

        /** The same text, with the lines that differ in {@code changed} rewritten. */
        Code patched(Script changed);
    }

    private final Code code;
    private final CheckOptions options;
    private final Trials trials;

    private Check(Code code, CheckOptions options, Progress progress) {
        this.code = code;
        this.options = options;
        trials = new Trials(code.script(), options, progress);
    }

    /** A script that reads an unknown name gives {@link Verdict#ERROR}. */
    public static CheckResult of(Code code, CheckOptions options, Progress progress) {
        Check check;
        try {
            options.requireAffordable();
            check = new Check(code, options, progress.part(0, 2));
        } catch (InputError e) {
            return CheckResult.of(e);
        }
        CheckResult result = check.result(progress.part(1, 2));
        progress.report(1);
        return result;
    }

    /** The verdict alone, which is far quicker than finding the guilty lines and a fix. */
    static Verdict verdict(Code code, CheckOptions options, Progress progress) {
        options.requireAffordable();
        var check = new Check(code, options, progress);
        return check.verdict(new Explanation(code.script(), check.trials, options).faults());
    }

    private Verdict verdict(List<Text> faults) {
        return faults.isEmpty() ? byGap() : Verdict.WRONG;
    }

    private Verdict byGap() {
        double gap = trials.worst().gap();
        if (gap > options.tolerance() && gap > EXACT) {
            return Verdict.DEPENDENT;
        }
        return !trials.untried().isEmpty()
                ? Verdict.UNKNOWN
                : gap <= EXACT && !Explanation.drifts(trials) ? Verdict.INDEPENDENT : Verdict.CLOSE;
    }

    private CheckResult result(Progress progress) {
        Script script = code.script();
        var explanation = new Explanation(script, trials, options);
        var lines = new ArrayList<>(explanation.faults());
        Verdict verdict = verdict(lines);
        lines.addAll(explanation.headline(byGap()));
        lines.addAll(code.warnings());
        List<Bug> bugs = List.of();
        Optional<Code> fixed = Optional.empty();
        if (byGap() == Verdict.DEPENDENT) {
            RepairSearch search = search(progress);
            Repair repair = search.result();
            fixed = search.isCutShort() ? Optional.empty() : confirmed(repair, progress);
            var advice = new Advice(repair, code.source(), fixed.map(Code::source));
            bugs = advice.bugs();
            lines.addAll(advice.lines());
        }
        lines.addAll(explanation.evidence(byGap()));
        double gap = trials.worst().gap();
        IntStream guilty = verdict == Verdict.UNKNOWN
                ? trials.untried().stream().mapToInt(assign -> assign.position().line())
                : bugs.stream().mapToInt(Bug::line);
        return new CheckResult(
                verdict,
                Double.isFinite(gap) ? gap : Double.NaN,
                List.copyOf(lines),
                guilty.findFirst(),
                bugs,
                explanation.assumed(),
                script.language().name(),
                script.language().engine(),
                fixed.map(Code::source));
    }

    private RepairSearch search(Progress progress) {
        var search = new RepairSearch(code.script(), progress);
        for (Trials.Trial trial : trials.all()) {
            search.mend(
                    trial.comparison(),
                    trial.outcomes().stream()
                            .filter(outcome -> outcome.gap() > options.tolerance())
                            .map(Outcome::name)
                            .toList());
        }
        return search;
    }

    /** The patched text, if it passes the whole check and behaves as before at the design rate. */
    private Optional<Code> confirmed(Repair repair, Progress progress) {
        if (repair.changes().isEmpty()
                || repair.changes().stream()
                        .anyMatch(change -> !change.edit().remedy().isCure())) {
            return Optional.empty();
        }
        try {
            Code patched = code.patched(repair.script());
            var again = new Check(patched, options, share -> progress.report(1));
            boolean passes = again.byGap() == Verdict.INDEPENDENT || again.byGap() == Verdict.CLOSE;
            return Optional.of(patched)
                    .filter(fix -> passes
                            && again.trials.anythingMoves()
                            && trials.all().stream()
                                    .allMatch(trial -> trial.comparison().change(trial.outcomes(), fix.script())
                                            <= RepairSearch.KEPT));
        } catch (InputError tooLarge) {
            // A patch can take a rule past its limit of size or depth.
            return Optional.empty();
        }
    }
}
