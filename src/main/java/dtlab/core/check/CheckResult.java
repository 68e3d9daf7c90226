package dtlab.core.check;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The result of checking one rule.
 *
 * @param gap NaN where there is none: the rule does not parse, or a run diverges
 * @param explanation short lines, the most useful first
 * @param guiltyLine the line of the error, of the first bug, or the first that never ran
 * @param bugs in the order of their lines
 * @param assumed each key and each trigger that was tried
 * @param language such as {@code rule}; empty if the text could not be read
 * @param engine the one whose header or names the code has, or empty
 * @param fix the whole source with every bug mended. It has passed the check, and behaves as before at the design rate.
 */
public record CheckResult(
        Verdict verdict,
        double gap,
        List<Text> explanation,
        OptionalInt guiltyLine,
        List<Bug> bugs,
        List<Text> assumed,
        String language,
        String engine,
        Optional<String> fix) {
    public static CheckResult of(InputError error) {
        return of(error, "", "");
    }

    /** For code whose language and engine are known. */
    public static CheckResult of(InputError error, String language, String engine) {
        boolean placed = error.line() > 0;
        Text cause = placed ? Message.of("check.at", error.line(), error.column(), error.reason()) : error.reason();
        return new CheckResult(
                Verdict.ERROR,
                Double.NaN,
                List.of(cause),
                placed ? OptionalInt.of(error.line()) : OptionalInt.empty(),
                List.of(),
                List.of(),
                language,
                engine,
                Optional.empty());
    }
}
