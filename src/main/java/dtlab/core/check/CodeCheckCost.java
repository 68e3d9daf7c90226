package dtlab.core.check;

import dtlab.core.check.compare.Comparison;
import dtlab.core.experiment.Cost;
import dtlab.core.experiment.cost.RulePrice;
import dtlab.core.script.KeyRead;
import dtlab.core.script.Script;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.InputError;

/** The work of a check, from the code's text. Prices are in nanoseconds. */
public final class CodeCheckCost {
    /** The frames in a second of all the runs that are compared, with the reference run. */
    private static final double FRAMES_A_SECOND = 1270;

    private static final double RULE = 2_000_000;
    private static final double FRAME = 200;
    private static final double RECORDED = 100;
    private static final double SCRIPT = 20_000_000;
    private static final double SCRIPT_CHARACTER = 30_000;

    private CodeCheckCost() {}

    /** Text that is no rule is taken for a script. */
    public static Cost ofText(String source, CheckOptions options) {
        try {
            return ofRule(Rule.parse(source).script(), options);
        } catch (InputError noRule) {
            return ofScript(source, options);
        }
    }

    private static Cost ofRule(Script script, CheckOptions options) {
        RulePrice price = RulePrice.of(script);
        double seconds = Math.max(options.duration(), CheckOptions.SHORTEST);
        double recorded = Math.min(price.variables(), Comparison.MOST_RECORDED / seconds);
        double once = FRAMES_A_SECOND * seconds * (FRAME + price.both() + RECORDED * recorded);
        // A small rule gets more seeds, up to about half a second of work.
        double seeded = Math.max(Trials.FEWEST_SEEDS * once, Math.min(Trials.FEW_SEEDS * once, 0.5e9));
        long keys = script.keyReads().stream()
                .map(KeyRead::key)
                .distinct()
                .limit(Trials.MOST_KEYS)
                .count();
        return Cost.nanos(RULE + (script.usesRandom() ? seeded : once) * (double) (1 + 3 * keys));
    }

    /** How much a script does is known only by playing it, so its length stands for that. */
    public static Cost ofScript(String source, CheckOptions options) {
        // Finding the ways to play it is most of the work at the usual duration, and does not grow with a longer one.
        double longer = Math.min(options.duration(), ScriptCheck.LONGEST) / CheckOptions.DEFAULT.duration();
        return Cost.nanos(SCRIPT + SCRIPT_CHARACTER * source.length()).times((3 + longer) / 4);
    }
}
