package dtlab.core.check;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;
import java.util.OptionalInt;

/**
 * The result of checking one rule.
 *
 * @param gap NaN where there is none: the rule does not parse, or a run diverges
 * @param explanation short lines, the most useful first
 * @param guiltyLine the line of the error, or the line whose change closes the gap
 */
public record CheckResult(Verdict verdict, double gap, List<Text> explanation, OptionalInt guiltyLine) {
    public static CheckResult of(InputError error) {
        boolean placed = error.line() > 0;
        Text cause = placed ? Message.of("check.at", error.line(), error.column(), error.reason()) : error.reason();
        return new CheckResult(
                Verdict.ERROR, Double.NaN, List.of(cause), placed ? OptionalInt.of(error.line()) : OptionalInt.empty());
    }
}
