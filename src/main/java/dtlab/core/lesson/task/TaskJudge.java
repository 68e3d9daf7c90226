package dtlab.core.lesson.task;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.StepSetup;
import java.util.Optional;

/** Judges an answer to a task by running it. */
public final class TaskJudge {
    private TaskJudge() {}

    /**
     * @param step a step that has a task, as it is for the student's engine
     * @param attempt the step's experiment with the student's changes
     * @throws dtlab.core.text.InputError if the attempt cannot be run at all
     */
    public static TaskResult judge(Lesson lesson, LessonStep step, Experiment attempt, Progress progress) {
        StepSetup setup = step.setup().orElseThrow();
        boolean fair = setup.allows(lesson.experiment(setup.link()), attempt);
        return new TaskResult(step.task().orElseThrow().judge(attempt, progress), fair, Optional.empty());
    }
}
