package dtlab.core.lesson.task;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Run;
import dtlab.core.lesson.Goal;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.StepSetup;
import dtlab.core.lesson.Task;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Judges an answer to a task by running it: first as the student sees it, and then in each hidden case. */
public final class TaskJudge {
    private TaskJudge() {}

    /**
     * Fails if the attempt cannot be run at all.
     *
     * @param step a step that has a task, as it is for the student's engine
     * @param attempt the step's experiment with the student's changes
     */
    public static TaskResult judge(Lesson lesson, LessonStep step, Experiment attempt, Progress progress) {
        StepSetup setup = step.setup().orElseThrow();
        Experiment start = lesson.experiment(setup);
        return judge(lesson, step, attempt, setup.allows(start, attempt) && keepsCode(start, attempt), progress);
    }

    static TaskResult judge(Lesson lesson, LessonStep step, Experiment attempt, boolean fair, Progress progress) {
        Run run = Run.of(attempt, progress.part(0, 3));
        List<Goal.Outcome> outcomes = step.task().orElseThrow().outcomes(run, progress.part(1, 3));
        if (!fair || !Task.isDone(outcomes)) {
            return new TaskResult(outcomes, fair, Optional.empty());
        }
        Progress last = progress.part(2, 3);
        return new TaskResult(
                outcomes,
                true,
                AnswerKey.of(lesson, step, share -> last.report(0)).firstFailure(run, last));
    }

    /** A lane whose code is deleted runs its scene's own, which is right already. */
    private static boolean keepsCode(Experiment start, Experiment attempt) {
        return IntStream.range(0, start.lanes().size())
                .allMatch(i -> !CodeEdits.hasCode(start.setup(i)) || CodeEdits.hasCode(attempt.setup(i)));
    }
}
