package dtlab.core.lesson.audit;

import dtlab.core.lesson.ExperimentLink;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonPage;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.task.EngineAudit;
import dtlab.core.lesson.task.TaskAudit;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Checks what a lesson claims: each figure against its run, each task, each engine's bug and cure, and the two languages
 * against each other. The counts are over both languages.
 *
 * @param scripts the bugs and cures that were run
 * @param faults each with its file and line
 */
public record LessonAudit(int figures, int tasks, int scripts, List<InputError> faults) {
    /** A lesson that cannot be run at all, as when a link names no lane, is an {@link InputError} instead. */
    public static LessonAudit of(Lesson lesson) {
        var faults = new ArrayList<>(FigureAudit.faults(lesson));
        faults.addAll(ofTasks(lesson, step -> TaskAudit.faults(lesson, step)));
        for (LessonPage page : lesson.pages().values()) {
            for (LessonStep step :
                    page.variants().stream().filter(LessonAudit::hasCure).toList()) {
                Lesson.at(page, step.line(), () -> CureAudit.faults(lesson, step))
                        .forEach(fault -> faults.add(fault.inFile(page.file())));
            }
        }
        faults.addAll(TranslationAudit.faults(lesson.page(Lang.EN), lesson.page(Lang.ZH)));
        return new LessonAudit(
                count(lesson, page -> page.links().stream().filter(ExperimentLink::isFigure)),
                count(
                        lesson,
                        page -> page.steps().stream().filter(step -> step.task().isPresent())),
                2 * count(lesson, page -> page.variants().stream().filter(LessonAudit::hasCure)),
                List.copyOf(faults));
    }

    /** For a lesson with no faults: a cheat that passes a task, and a task that differs in an engine's language. This takes many runs. */
    public static List<InputError> warnings(Lesson lesson) {
        return ofTasks(
                lesson,
                step -> Stream.concat(
                                TaskAudit.warnings(lesson, step).stream(), EngineAudit.warnings(lesson, step).stream())
                        .toList());
    }

    private static boolean hasCure(LessonStep step) {
        return step.engine().isPresent() && step.task().isEmpty();
    }

    private static int count(Lesson lesson, Function<LessonPage, Stream<?>> parts) {
        return (int) lesson.pages().values().stream().flatMap(parts).count();
    }

    /** A task that is the same in both languages is checked once, and reported in both. */
    private static List<InputError> ofTasks(Lesson lesson, Function<LessonStep, List<Text>> check) {
        var found = new ArrayList<InputError>();
        var checked = new HashMap<Map<String, Object>, List<Text>>();
        for (LessonPage page : lesson.pages().values()) {
            for (LessonStep step : page.variants()) {
                step.task()
                        .ifPresent(task -> checked.computeIfAbsent(
                                        TranslationAudit.parts(step),
                                        same -> Lesson.at(page, task.line(), () -> check.apply(step)))
                                .forEach(words -> found.add(
                                        new InputError(forEngine(step, words), page.file(), task.line(), 0))));
            }
        }
        return found;
    }

    private static Text forEngine(LessonStep step, Text words) {
        return step.engine()
                .<Text>map(engine -> Message.of("lesson.fault.inEngine", engine.title(), words))
                .orElse(words);
    }
}
