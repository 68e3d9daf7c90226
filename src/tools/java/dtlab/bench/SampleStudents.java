package dtlab.bench;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.TextCodec;
import dtlab.core.lesson.Choice;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.handin.Answer;
import dtlab.core.lesson.handin.Changes;
import dtlab.core.lesson.handin.HandIn;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Invents a class's hand-ins. A student edits the code that a task starts with, so many arrive at the same text. Others
 * space it in their own way, leave a comment that is theirs alone, or get a number wrong.
 */
final class SampleStudents {
    private static final double SKIPS_A_STEP = 0.1;
    private static final double PREDICTS_RIGHTLY = 0.6;
    private static final double GETS_A_NUMBER_WRONG = 0.3;
    private static final double OWN_SPACING = 0.3;
    private static final double OWN_COMMENT = 0.1;

    /** How far out a wrong number is. */
    private static final List<Double> SLIPS = List.of(0.1, 0.5, 0.8, 0.9, 1.1, 1.25, 2.0, 60.0);

    private static final List<UnaryOperator<String>> SPACINGS = List.of(
            code -> code.replace(" * ", "*"),
            code -> code.replaceAll(" ([-+*/]?=|[*/]) ", "$1"),
            code -> code.replace("\n", " \n"),
            code -> code + "\n\n");

    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])\\d+(\\.\\d+)?(?![\\d.])");

    private final List<LessonOutline> lessons;
    private final Random random;

    SampleStudents(List<LessonOutline> lessons, Random random) {
        this.lessons = lessons;
        this.random = random;
    }

    /** A student who answers every step, and every task with its solution. */
    HandIn model() {
        return student("Model", false);
    }

    HandIn next(String name) {
        return student(name, true);
    }

    private HandIn student(String name, boolean human) {
        List<CourseEngine> engines = List.of(CourseEngine.values());
        CourseEngine engine = engines.get(random.nextInt(engines.size()));
        var answers = new ArrayList<Answer>();
        for (LessonOutline lesson : lessons) {
            for (int i = 0; i < lesson.steps().size(); i++) {
                LessonStep step = lesson.steps().get(i).in(engine);
                if (LessonOutline.isScored(step) && !(human && happens(SKIPS_A_STEP))) {
                    answers.add(new Answer(
                            lesson.name(),
                            "",
                            i + 1,
                            lesson.id(i),
                            step.asks() ? choice(step) + 1 : 0,
                            step.task().map(task -> changes(lesson.lesson(), step, human ? name : "")),
                            step.engine(),
                            false));
                }
            }
        }
        return new HandIn(name, "", answers, List.of());
    }

    private boolean happens(double chance) {
        return random.nextDouble() < chance;
    }

    private int choice(LessonStep step) {
        return happens(PREDICTS_RIGHTLY)
                ? step.choices().stream().map(Choice::right).toList().indexOf(true)
                : random.nextInt(step.choices().size());
    }

    /** The solution, as this student has it; exactly, if there is no name. */
    private Changes changes(Lesson lesson, LessonStep step, String name) {
        Experiment solution = lesson.solution(step);
        Optional<String> code = solution.top()
                .get(Keys.SCRIPT)
                .map(LaneScript::source)
                .or(() -> solution.top().find(Keys.RULE).map(Rule::source))
                .filter(source ->
                        step.setup().orElseThrow().has("rule") || step.engine().isPresent());
        if (code.isEmpty()) {
            String settings =
                    Changes.in(solution, lesson, step.setup().orElseThrow()).json();
            // A slider has many stops that do the task, so settings vary more than code does.
            return new Changes(name.isEmpty() || happens(GETS_A_NUMBER_WRONG) ? settings : withSlip(settings));
        }
        String text = TextCodec.quote(name.isEmpty() ? code.get() : inOwnHand(code.get(), step, name));
        String json = text.startsWith("\"") ? text : '"' + text + '"';
        return new Changes(step.engine()
                .map(engine ->
                        "{\"script\": {\"language\": \"" + engine.languageName() + "\", \"source\": " + json + "}}")
                .orElse("{\"rule\": " + json + "}"));
    }

    private String inOwnHand(String solution, LessonStep step, String name) {
        String code = happens(GETS_A_NUMBER_WRONG) ? withSlip(solution) : solution;
        code = happens(OWN_SPACING)
                ? SPACINGS.get(random.nextInt(SPACINGS.size())).apply(code)
                : code;
        String comment = step.engine().equals(Optional.of(CourseEngine.GODOT)) ? "\n# " : "\n// ";
        return happens(OWN_COMMENT) ? code + comment + name : code;
    }

    private String withSlip(String text) {
        List<MatchResult> numbers = NUMBER.matcher(text).results().toList();
        if (numbers.isEmpty()) {
            return text;
        }
        MatchResult number = numbers.get(random.nextInt(numbers.size()));
        double wrong = Double.parseDouble(number.group()) * SLIPS.get(random.nextInt(SLIPS.size()));
        return text.substring(0, number.start()) + Numbers.brief(wrong) + text.substring(number.end());
    }
}
