package dtlab.core.lesson.audit;

import dtlab.core.lesson.Choice;
import dtlab.core.lesson.Goal;
import dtlab.core.lesson.LessonPage;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.StepSetup;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Compares a lesson's two pages, which may differ only in their words. */
final class TranslationAudit {
    private TranslationAudit() {}

    static List<InputError> faults(LessonPage one, LessonPage other) {
        if (one.steps().size() != other.steps().size()) {
            return List.of(new InputError(
                            "lesson.fault.steps",
                            other.steps().size(),
                            one.file(),
                            one.steps().size())
                    .inFile(other.file()));
        }
        var faults = new ArrayList<InputError>();
        for (int i = 0; i < one.steps().size(); i++) {
            LessonStep step = one.steps().get(i);
            LessonStep twin = other.steps().get(i);
            Map<String, Object> twinParts = parts(twin);
            parts(step).forEach((part, value) -> {
                if (!value.equals(twinParts.get(part))) {
                    faults.add(new InputError("lesson.fault.differs", Message.of(part), one.file() + ":" + step.line())
                            .atLine(twin.line())
                            .inFile(other.file()));
                }
            });
        }
        return faults;
    }

    /** What must be the same in both languages, under the keys of the parts' names. */
    static Map<String, Object> parts(LessonStep step) {
        var parts = new LinkedHashMap<String, Object>();
        parts.put(
                "lesson.part.experiments", ofSetups(step, setup -> setup.link().file()));
        parts.put("lesson.part.controls", ofSetups(step, StepSetup::controls));
        parts.put(
                "lesson.part.choices",
                step.choices().stream().map(Choice::right).toList());
        parts.put(
                "lesson.part.task",
                step.variants().stream()
                        .flatMap(it -> it.task().stream())
                        .map(task -> List.of(
                                conditions(task.goals()),
                                task.hints().size(),
                                task.also(),
                                task.solution().stream()
                                        .map(TranslationAudit::bare)
                                        .toList()))
                        .toList());
        parts.put(
                "lesson.part.code",
                step.variants().stream()
                        .filter(it -> it.engine().isPresent())
                        .map(it -> List.of(
                                it.engine(),
                                conditions(it.claims()),
                                ofSetups(it, setup -> setup.code().map(code -> bare(code.source())))))
                        .toList());
        return parts;
    }

    private static <T> List<T> ofSetups(LessonStep step, Function<StepSetup, T> part) {
        return step.setups().stream().map(part).toList();
    }

    private static List<String> conditions(List<Goal> goals) {
        return goals.stream().map(Goal::condition).toList();
    }

    /** Code without its spaces and comments, which each language words for itself. A quoted script's lines end in a written \\n. */
    private static String bare(String code) {
        return code.replace("\\n", "\n").replaceAll("(?m)(//|#).*$|\\s", "");
    }
}
