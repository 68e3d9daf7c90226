package dtlab.core.lesson;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One step of a lesson, in the order that it is met: predict, watch, explain, try.
 *
 * @param opening what is read before the run; its last paragraph asks the question
 * @param setup the step's own experiment, or else the one that the step before it ended with
 * @param choices none if the step asks nothing
 * @param explanation hidden until the run has been watched
 * @param fix a second experiment, which puts the first one right
 * @param closing what follows the fix or the task
 */
public record LessonStep(
        String title,
        int line,
        List<TextBlock> opening,
        Optional<StepSetup> setup,
        List<Choice> choices,
        List<TextBlock> explanation,
        Optional<StepSetup> fix,
        Optional<Task> task,
        List<TextBlock> closing) {

    public boolean asks() {
        return !choices.isEmpty();
    }

    /** What must be the same in both languages, part by part, under the keys of the parts' names. */
    Map<String, Object> languageNeutralParts() {
        var parts = new LinkedHashMap<String, Object>();
        parts.put(
                "lesson.part.experiments",
                Stream.of(setup, fix)
                        .map(part -> part.map(it -> it.link().file()))
                        .toList());
        parts.put(
                "lesson.part.controls",
                Stream.of(setup, fix).map(part -> part.map(StepSetup::controls)).toList());
        parts.put("lesson.part.choices", choices.stream().map(Choice::right).toList());
        parts.put(
                "lesson.part.task",
                task.map(it -> List.of(
                        it.goals().stream().map(Goal::condition).toList(),
                        it.hints().size(),
                        it.solutionWithoutComments())));
        return parts;
    }
}
