package dtlab.core.check;

import dtlab.core.experiment.Progress;
import dtlab.core.loop.DtScaled;
import dtlab.core.loop.LoopKind;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.InputError;

/** Checks text in the rule language, on a loop that calls it once a frame with the frame's dt. */
public final class RuleCheck {
    private static final LoopKind LOOP = new DtScaled();

    private RuleCheck() {}

    /** Any text gives a result; text that does not parse gives {@link Verdict#ERROR}. */
    public static CheckResult of(String source, CheckOptions options, Progress progress) {
        Rule rule;
        try {
            rule = Rule.parse(source);
        } catch (InputError e) {
            return CheckResult.of(e);
        }
        return Check.of(rule.script(), LOOP, options, progress);
    }
}
