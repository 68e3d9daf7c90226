package dtlab.core.lesson.task;

import dtlab.core.experiment.Experiment;
import dtlab.core.text.Text;
import java.util.function.UnaryOperator;

/**
 * Other conditions for a task's experiment. The same change is made to the solution and to the answer.
 *
 * @param words what differs, to follow "with": "a run of 3 s"
 */
public record HiddenCase(Kind kind, Text words, UnaryOperator<Experiment> change) {
    /** What a case asks of an answer. */
    enum Kind {
        /** To do what the solution does. */
        COMPARED,
        /** The same, unless the answer keeps the changed value under a name of its own, which the change cannot reach. */
        STARTING_VALUE,
        /** To go on meeting those goals that the solution goes on meeting. */
        SAME_GOALS
    }

    /** Fails if the experiment's code cannot take the change. */
    public Experiment applyTo(Experiment experiment) {
        return change.apply(experiment);
    }
}
