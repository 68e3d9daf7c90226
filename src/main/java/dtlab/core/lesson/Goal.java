package dtlab.core.lesson;

import dtlab.core.check.LaneCheck;
import dtlab.core.check.Verdict;
import dtlab.core.check.lane.ScriptStudy;
import dtlab.core.experiment.LaneSetup;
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
 * One thing that must hold for a task to be done: {@code block.x <= 400}, {@code a.x = 360 ± 7}, {@code a.x = b.x},
 * {@code a.hash = b.hash} or {@code block.verdict = independent}.
 *
 * @param tolerance what follows the ±, or empty
 * @param words what the student is told
 */
public record Goal(String left, String operator, String right, String tolerance, String words, int line) {
    private static final Pattern CONDITION = Pattern.compile("([^<>=!]+)(<=|>=|!=|==|=|<|>)([^<>=!]+)");
    /** Two measured values this close, against their size, are equal. */
    private static final double ROUNDING = 1e-6;

    /** {@code found} is what the run gave, for the student to see. */
    public record Outcome(Goal goal, boolean met, Text found) {}

    /** The values that a goal's number allows. Either end may be infinite. */
    public record Span(double low, double high) {
        public boolean holds(double value) {
            return value >= low && value <= high;
        }

        public Span within(Span other) {
            return new Span(Math.max(low, other.low), Math.min(high, other.high));
        }

        public Span including(Span other) {
            return new Span(Math.min(low, other.low), Math.max(high, other.high));
        }
    }

    static Goal parse(String condition, String words, int line) {
        String[] sides = condition.replace("≤", "<=").replace("≥", ">=").split("±|\\+/?-", 2);
        Matcher parts = CONDITION.matcher(sides[0]);
        if (!parts.matches()) {
            throw new InputError("lesson.error.goal", Names.quote(condition)).atLine(line);
        }
        String tolerance = sides.length > 1 ? sides[1].strip() : "";
        if (sides.length > 1
                && (!parts.group(2).matches("[!=]?=")
                        || number(tolerance).filter(it -> it.value() > 0).isEmpty())) {
            throw new InputError("task.error.tolerance", Names.quote(condition)).atLine(line);
        }
        return new Goal(
                parts.group(1).strip(),
                parts.group(2).replace("==", "="),
                parts.group(3).strip(),
                tolerance,
                words.isBlank() ? condition : words.strip(),
                line);
    }

    private static Optional<QuotedNumber> number(String text) {
        return text.matches("[+−-]?[\\d.]+(e[+-]?\\d+)?\\s*(%|m?s|px)?") ? QuotedNumber.parse(text) : Optional.empty();
    }

    public String condition() {
        return left + " " + operator + " " + right + (tolerance.isEmpty() ? "" : " ± " + tolerance);
    }

    /** Whether it is about the lane's code, and not about its run. */
    public boolean isVerdict() {
        return left.endsWith(".verdict");
    }

    /** Empty unless it compares with a written number, by anything but {@code !=}. */
    public Optional<Span> span() {
        return number(right).filter(written -> !operator.equals("!=")).map(written -> {
            double reach = operator.equals("=")
                    ? number(tolerance).map(QuotedNumber::value).orElse(written.precision())
                    : 0;
            return new Span(
                    operator.startsWith("<") ? Double.NEGATIVE_INFINITY : written.value() - reach,
                    operator.startsWith(">") ? Double.POSITIVE_INFINITY : written.value() + reach);
        });
    }

    /** A value in the unit that the goal is written in. */
    public String show(double value) {
        int perUnit = number(right).map(QuotedNumber::perUnit).orElse(1);
        return Numbers.significant(value * perUnit, 4) + (perUnit == 100 ? "%" : perUnit == 1000 ? " ms" : "");
    }

    private static Verdict verdictOf(LaneSetup setup, Progress progress) {
        return setup.script()
                .map(script -> ScriptStudy.of(script, progress).check().verdict())
                .orElseGet(() -> LaneCheck.of(setup).verdict(progress));
    }

    /** Fails if the run has no such lane or quantity. */
    public Outcome judge(Run run, Progress progress) {
        LaneQuantity measure = LaneQuantity.of(run, left);
        if (isVerdict()) {
            // A rule that is independent is also close.
            Verdict wanted = Names.pick(right, List.of(Verdict.INDEPENDENT, Verdict.CLOSE), Names::of, "noun.verdict");
            Verdict given = verdictOf(measure.lane().setup(), progress);
            return equality(given == wanted || given == Verdict.INDEPENDENT, given.title());
        }
        if (measure.quantity().equals("hash")) {
            boolean same = measure.lane()
                    .hash()
                    .equals(LaneQuantity.of(run, right).lane().hash());
            return equality(same, Message.of(same ? "lesson.hash.same" : "lesson.hash.different"));
        }
        double value = measure.value();
        Optional<QuotedNumber> written = number(right);
        double bound = written.map(QuotedNumber::value)
                .orElseGet(() -> LaneQuantity.of(run, right).value());
        boolean level = Math.abs(value - bound) <= ROUNDING * Math.max(1e-3, Math.abs(bound));
        boolean equal = number(tolerance)
                .map(reach -> Math.abs(value - bound) <= reach.value() * (1 + ROUNDING))
                .orElseGet(() -> written.map(number -> number.matches(value)).orElse(level));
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
        String found = show(value);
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
