package dtlab.core.lesson.task;

import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.cost.RunCost;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.Task;
import java.util.List;

/** The work of judging an answer to a task. */
public final class TaskCost {
    /** About how many hidden cases a task has if it lists none. */
    private static final int USUAL_CASES = 6;

    /** Reading an answer, and giving it its verdict. */
    private static final Cost ANSWER = new Cost(0.005);

    private TaskCost() {}

    /** For a step that has a task. No script is staged to find it out. */
    public static Cost ofSolution(Lesson lesson, LessonStep step, RunCost prices) {
        Task task = step.task().orElseThrow();
        return step.engine().isPresent()
                ? of(task, lesson.experiment(step.setup().orElseThrow().link()), prices)
                        .plus(RunCost.STUDY)
                : of(task, lesson.solution(step), prices).plus(ANSWER);
    }

    /** An attempt's own run, and one in each hidden case. */
    public static Cost of(Task task, Experiment attempt, RunCost prices) {
        return prices.run(attempt).times(1 + task.also().map(List::size).orElse(USUAL_CASES));
    }
}
