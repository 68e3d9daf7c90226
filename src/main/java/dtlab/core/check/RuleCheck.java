package dtlab.core.check;

import dtlab.core.check.compare.Runner;
import dtlab.core.check.compare.Scenario;
import dtlab.core.experiment.Progress;
import dtlab.core.script.Script;
import dtlab.core.script.rule.Rule;
import dtlab.core.script.rule.RulePatch;
import dtlab.core.text.InputError;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Optional;

/** Checks text in the rule language. */
public final class RuleCheck {
    private record RuleCode(Rule rule) implements Check.Code {
        @Override
        public String source() {
            return rule.source();
        }

        @Override
        public Script script() {
            return rule.script();
        }

        @Override
        public List<Text> warnings() {
            return rule.warnings();
        }

        @Override
        public Check.Code patched(Script changed) {
            return new RuleCode(Rule.parse(RulePatch.apply(rule, changed)));
        }
    }

    private RuleCheck() {}

    /** What would give a text the verdict {@link Verdict#ERROR}; empty if it is a rule that can run. */
    public static Optional<InputError> errorIn(String source) {
        try {
            Script script = Rule.parse(source).script();
            new Runner(script, Scenario.plain(script, CheckOptions.SHORTEST, 0)).program();
            return Optional.empty();
        } catch (InputError e) {
            return Optional.of(e);
        }
    }

    /** The verdict of {@link #of}, without the search for a fix. */
    static Verdict verdict(String source, CheckOptions options, Progress progress) {
        try {
            return Check.verdict(new RuleCode(Rule.parse(source)), options, progress);
        } catch (InputError e) {
            return Verdict.ERROR;
        }
    }

    /** Any text gives a result; text that does not parse gives {@link Verdict#ERROR}. */
    public static CheckResult of(String source, CheckOptions options, Progress progress) {
        Rule rule;
        try {
            rule = Rule.parse(source);
        } catch (InputError e) {
            return CheckResult.of(e);
        }
        return Check.of(new RuleCode(rule), options, progress);
    }
}
