package dtlab.core.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Progress;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import java.util.List;
import java.util.regex.Pattern;

/** Runs the check with its default options, and asserts what the contract says of a result. */
public final class Checks {
    private static final Pattern BUG = Pattern.compile("(?i)(?<![a-z])bug");

    private Checks() {}

    public static CheckResult of(String source) {
        return RuleCheck.of(source, CheckOptions.DEFAULT, Progress.NONE);
    }

    public static boolean passes(CheckResult result) {
        return result.verdict() == Verdict.INDEPENDENT || result.verdict() == Verdict.CLOSE;
    }

    /** All that was said, for a failure's message. */
    public static String describe(CheckResult result) {
        return result.verdict() + ", gap " + result.gap() + ", lines " + lines(result) + ": " + words(result, Lang.EN);
    }

    static String words(CheckResult result, Lang lang) {
        return Text.join(" ", result.explanation()).in(lang);
    }

    static List<Integer> lines(CheckResult result) {
        return result.bugs().stream().map(Bug::line).toList();
    }

    /** It passes, blames no line, and is not called a bug in either language. */
    static CheckResult assertPasses(String source) {
        CheckResult result = of(source);
        String said = source + "\n" + describe(result);
        assertTrue(passes(result), said);
        assertEquals(List.of(), result.bugs(), said);
        assertTrue(result.guiltyLine().isEmpty(), said);
        for (Lang lang : Lang.values()) {
            assertFalse(BUG.matcher(words(result, lang)).find(), said);
        }
        return result;
    }

    /** It is dependent, no line but the given ones is blamed, and any fix passes. */
    static CheckResult assertBlames(String source, List<Integer> acceptable) {
        CheckResult result = of(source);
        String said = source + "\n" + describe(result);
        assertEquals(Verdict.DEPENDENT, result.verdict(), said);
        assertFalse(result.bugs().isEmpty(), said);
        assertTrue(acceptable.containsAll(lines(result)), said);
        assertEquals(result.bugs().get(0).line(), result.guiltyLine().orElse(0), said);
        result.fix().ifPresent(Checks::assertPasses);
        return result;
    }
}
