package dtlab.core.lesson;

import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One step of a lesson, in the order that it is met: predict, watch, explain, try.
 *
 * @param opening what is read before the run; its last paragraph asks the question
 * @param setup the step's own experiment; a question or a task that has none keeps the last one
 * @param choices none if the step asks nothing
 * @param explanation hidden until the run has been watched
 * @param fix a second experiment, which puts the first one right
 * @param closing what follows the fix or the task
 * @param claims what an engine's cure achieves and its bug does not
 * @param notes for the lecturer alone
 * @param engines the whole step as it is for each engine; none if it is the same for all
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
        List<TextBlock> closing,
        List<Goal> claims,
        List<TextBlock> notes,
        Map<CourseEngine, LessonStep> engines) {

    /** The step as a student of this engine meets it. If it lacks that engine, they get its first. */
    public LessonStep in(CourseEngine engine) {
        return engines.getOrDefault(engine, variants().get(0));
    }

    /** The step for each of its engines, or else the step itself. */
    public List<LessonStep> variants() {
        return engines.isEmpty() ? List.of(this) : List.copyOf(engines.values());
    }

    /** The engine whose code this step runs. */
    public Optional<CourseEngine> engine() {
        return setup.flatMap(StepSetup::code).map(EngineCode::engine);
    }

    LessonStep withEngines(Map<CourseEngine, LessonStep> all) {
        return new LessonStep(
                title, line, opening, setup, choices, explanation, fix, task, closing, claims, notes, all);
    }

    /** Its experiment and its fix, as far as it has them. */
    public List<StepSetup> setups() {
        return Stream.of(setup, fix).flatMap(Optional::stream).toList();
    }

    /** What the button that runs its fix says. */
    public Text fixWords() {
        return engine().isPresent()
                ? Message.of("course.cure")
                : Text.of(fix.orElseThrow().link().words());
    }

    public boolean asks() {
        return !choices.isEmpty();
    }
}
