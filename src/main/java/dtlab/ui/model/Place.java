package dtlab.ui.model;

import dtlab.experiment.Experiment;
import dtlab.lesson.Lesson;
import dtlab.lesson.Page;
import dtlab.lesson.Staging;
import dtlab.lesson.Step;
import dtlab.text.Lang;
import java.util.Optional;

/**
 * Where someone is in a lesson.
 *
 * @param choice the prediction that was made, or -1
 * @param aside whether a figure's run is on show in place of the step's own
 */
public record Place(Lesson lesson, Lang lang, int index, Phase phase, int choice, boolean aside) {
    /** The stages of a step, in order. A step leaves out those that it has nothing for. */
    public enum Phase {
        QUESTION,
        RUN,
        FREEZE,
        REVEAL,
        FIX
    }

    public Place {
        index = Math.max(0, Math.min(index, lesson.page(lang).steps().size() - 1));
        choice = choice < lesson.page(lang).steps().get(index).choices().size() ? choice : -1;
    }

    public Page page() {
        return lesson.page(lang);
    }

    public Step step() {
        return page().steps().get(index);
    }

    public boolean isLast() {
        return index == page().steps().size() - 1;
    }

    public boolean isRevealed() {
        return phase == Phase.REVEAL || phase == Phase.FIX;
    }

    /** The step's experiment, or its fix once that has been reached. */
    public Optional<Staging> staging() {
        return phase == Phase.FIX ? step().fix().or(step()::staging) : step().staging();
    }

    public Optional<Experiment> experiment() {
        return staging().map(staging -> lesson.experiment(staging.link()));
    }

    Place in(Phase next) {
        return new Place(lesson, lang, index, next, choice, false);
    }
}
