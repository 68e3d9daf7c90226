package dtlab.export.handout;

import dtlab.core.experiment.Experiment;
import dtlab.core.lesson.ExperimentLink;
import dtlab.core.lesson.LessonPage;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.LessonTexts;
import dtlab.core.lesson.StepSetup;
import dtlab.core.lesson.Task;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a worksheet must keep back. On paper a student sees every step at once, so a later one must not answer an earlier one. */
final class Spoilers {
    /** The files of the runs whose results a step so far has asked for. */
    private final Set<String> asked = new HashSet<>();

    /** The files of the fixes so far. */
    private final Set<String> fixes = new HashSet<>();

    /** Called for each step, once it is written. */
    void pass(LessonStep step) {
        step.setups().forEach(setup -> asked.add(setup.link().file()));
        step.fix()
                .filter(fix -> fix.code().isEmpty())
                .ifPresent(fix -> fixes.add(fix.link().file()));
    }

    /** Whether a measured number is one that the student is to find: in an earlier step, or as this step's prediction. */
    boolean isResult(ExperimentLink number, LessonStep step) {
        boolean predicted = step.asks()
                && step.setups().stream().anyMatch(setup -> setup.link().file().equals(number.file()));
        return predicted || asked.contains(number.file());
    }

    /** Its figure would show the code or the setting that cures an earlier step. */
    boolean isEarlierFix(StepSetup setup) {
        return fixes.contains(setup.link().file());
    }

    /** Whether a lane's code is the very rule that one of the page's tasks asks for. A line alone is the lesson's own subject. */
    static boolean listsASolution(Experiment experiment, LessonPage page) {
        return page.steps().stream()
                .flatMap(step -> step.task().stream())
                .flatMap(task -> task.solution().stream())
                .map(assignment -> assignment.split("=", 2)[1])
                .filter(solution -> solution.contains("\n"))
                .anyMatch(solution -> IntStream.range(0, experiment.lanes().size())
                        .anyMatch(lane ->
                                holds(String.join("\n", experiment.setup(lane).listing()), solution)));
    }

    /** The first hint, unless it holds a line or a value of the solution. The later ones come close to it. */
    static List<List<TextBlock>> safeHints(Task task) {
        return task.hints().stream()
                .limit(1)
                .filter(hint -> task.solution().stream()
                        .flatMap(assignment -> assignment.split("=", 2)[1].lines())
                        .filter(line -> !line.isBlank())
                        .noneMatch(line -> holds(words(hint), line)))
                .toList();
    }

    private static boolean holds(String words, String code) {
        String anySpacing =
                Stream.of(code.strip().split("\\s+")).map(Pattern::quote).collect(Collectors.joining("\\s*"));
        return Pattern.compile("(?<![\\w.])" + anySpacing + "(?!\\.?\\w)")
                .matcher(words)
                .find();
    }

    private static String words(List<TextBlock> blocks) {
        return LessonTexts.deep(blocks)
                .map(block -> block instanceof TextBlock.Code code
                        ? code.text()
                        : block instanceof TextBlock.Paragraph paragraph ? TextSpan.plain(paragraph.spans()) : "")
                .collect(Collectors.joining("\n"));
    }

    /** Of the text after a run, only the open questions: paragraphs that end in a question mark or have an answer after them. */
    static List<TextBlock> questions(List<TextBlock> blocks) {
        var questions = new ArrayList<TextBlock>();
        for (int i = 0; i < blocks.size(); i++) {
            boolean answered = i + 1 < blocks.size() && blocks.get(i + 1) instanceof TextBlock.Answer;
            if (blocks.get(i) instanceof TextBlock.Paragraph paragraph
                    && (answered || TextSpan.plain(paragraph.spans()).matches("(?s).*[?？]\\s*"))) {
                questions.add(paragraph);
            }
        }
        return questions;
    }
}
