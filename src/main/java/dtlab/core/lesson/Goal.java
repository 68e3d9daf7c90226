package dtlab.core.lesson;

import dtlab.core.check.LaneCheck;
import dtlab.core.check.Verdict;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Run;
import dtlab.core.scene.Reading;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One thing that must hold for a task to be done: {@code block.x <= 400}, {@code a.x = b.x}, {@code a.hash = b.hash} or
 * {@code block.verdict = independent}.
 *
 * @param words what the student is told
 */
public record Goal(String left, String operator, String right, String words, int line) {
    private static final Pattern CONDITION = Pattern.compile("([^<>=!]+)(<=|>=|!=|==|=|<|>)([^<>=!]+)");
    /** Two measured values this close, against their size, are equal. */
    private static final double ROUNDING = 1e-6;

    /** {@code found} is what the run gave, for the student to see. */
    public record Outcome(Goal goal, boolean met, Text found) {}

    static Goal parse(String condition, String words, int line) {
        Matcher parts = CONDITION.matcher(condition.replace("≤", "<=").replace("≥", ">="));
        if (!parts.matches()) {
            throw new InputError("lesson.error.goal", Names.quote(condition)).atLine(line);
        }
        return new Goal(
                parts.group(1).strip(),
                parts.group(2).replace("==", "="),
                parts.group(3).strip(),
                words.isBlank() ? condition : words.strip(),
                line);
    }

    String condition() {
        return left + " " + operator + " " + right;
    }

    Outcome judge(Run run, Progress progress) {
        LaneQuantity measure = LaneQuantity.of(run, left);
        if (measure.quantity().equals("verdict")) {
            // A rule that is independent is also close.
            Verdict wanted = Names.pick(right, List.of(Verdict.INDEPENDENT, Verdict.CLOSE), Names::of, "noun.verdict");
            Verdict given = LaneCheck.of(measure.lane().setup()).run(progress).verdict();
            return equality(given == wanted || given == Verdict.INDEPENDENT, given.title());
        }
        if (measure.quantity().equals("hash")) {
            boolean same = measure.lane()
                    .hash()
                    .equals(LaneQuantity.of(run, right).lane().hash());
            return equality(same, Message.of(same ? "lesson.hash.same" : "lesson.hash.different"));
        }
        double value = measure.value();
        Optional<QuotedNumber> written = right.matches("[+−-]?[\\d.]+(e[+-]?\\d+)?\\s*(%|m?s|px)?")
                ? QuotedNumber.parse(right)
                : Optional.empty();
        double bound = written.map(QuotedNumber::value)
                .orElseGet(() -> LaneQuantity.of(run, right).value());
        boolean level = Math.abs(value - bound) <= ROUNDING * Math.max(1e-3, Math.abs(bound));
        boolean equal = written.map(number -> number.matches(value)).orElse(level);
        boolean met = switch (operator) {
            case "<" -> value < bound && !level;
            case "<=" -> value < bound || level;
            case ">" -> value > bound && !level;
            case ">=" -> value > bound || level;
            case "=" -> equal;
            default -> !equal;
        };
        if (!Double.isFinite(value) || !Double.isFinite(bound)) {
            return new Outcome(this, false, Message.of("lesson.diverged"));
        }
        // In the unit that the goal is written in.
        int perUnit = written.map(QuotedNumber::perUnit).orElse(1);
        String found = Numbers.significant(value * perUnit, 4) + (perUnit == 100 ? "%" : perUnit == 1000 ? " ms" : "");
        Text name = Reading.nameOf(measure.quantity());
        return new Outcome(
                this,
                met,
                Text.join(
                        " = ",
                        List.of(
                                name,
                                Text.of(written.isPresent() ? found : found + ", " + Numbers.significant(bound, 4)))));
    }

    private Outcome equality(boolean equal, Text found) {
        if (!operator.equals("=") && !operator.equals("!=")) {
            throw new InputError("lesson.error.goal", Names.quote(condition()));
        }
        return new Outcome(this, equal == operator.equals("="), found);
    }
}
