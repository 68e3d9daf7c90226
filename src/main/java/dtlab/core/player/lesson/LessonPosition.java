package dtlab.core.player.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonPage;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.StepControl;
import dtlab.core.lesson.StepSetup;
import dtlab.core.text.Lang;
import java.util.List;
import java.util.Optional;

/**
 * Where someone is in a lesson.
 *
 * @param choice the prediction that was made, or -1
 * @param aside whether a figure's run is on show in place of the step's own
 */
public record LessonPosition(
        Lesson lesson, Lang lang, CourseEngine engine, int index, Phase phase, int choice, boolean aside) {
    /** The stages of a step, in order. A step leaves out those that it has nothing for. */
    public enum Phase {
        QUESTION,
        RUN,
        FREEZE,
        REVEAL,
        FIX
    }

    public LessonPosition {
        index = Math.max(0, Math.min(index, lesson.page(lang).steps().size() - 1));
        choice = choice < lesson.page(lang).steps().get(index).choices().size() ? choice : -1;
    }

    public LessonPage page() {
        return lesson.page(lang);
    }

    /** The step, as it is for the chosen engine. */
    public LessonStep step() {
        return page().steps().get(index).in(engine);
    }

    /** The engines that this step has code for. */
    public List<CourseEngine> engines() {
        return List.copyOf(page().steps().get(index).engines().keySet());
    }

    public boolean isLast() {
        return index == page().steps().size() - 1;
    }

    public boolean isRevealed() {
        return phase == Phase.REVEAL || phase == Phase.FIX;
    }

    /** The step's experiment, or its fix once that has been reached. */
    public Optional<StepSetup> setup() {
        return phase == Phase.FIX ? step().fix().or(step()::setup) : step().setup();
    }

    /** The controls on offer. A figure's run has none. */
    public List<StepControl> controls() {
        return setup().filter(it -> !aside).map(StepSetup::controls).orElse(List.of());
    }

    public Optional<Experiment> experiment() {
        return setup().map(setup -> lesson.experiment(setup));
    }

    LessonPosition withChoice(int value) {
        return new LessonPosition(lesson, lang, engine, index, phase, value, aside);
    }

    /** The same step in another phase, with its own run on show. */
    LessonPosition in(Phase next) {
        return new LessonPosition(lesson, lang, engine, index, next, choice, false);
    }
}
