package dtlab.core.lesson.grade;

import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.cost.RunCost;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.Goal;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.StepControl;
import dtlab.core.lesson.StepSetup;
import dtlab.core.lesson.handin.Changes;
import dtlab.core.lesson.handin.HandInReader;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.lesson.task.FailedCase;
import dtlab.core.lesson.task.TaskCost;
import dtlab.core.lesson.task.TaskJudge;
import dtlab.core.lesson.task.TaskResult;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * An answer to a task, whoever gave it. Equal attempts have equal outcomes, so each needs to be judged only once.
 *
 * @param engine as the hand-in states it, where the task differs between engines
 */
public record Attempt(LessonOutline lesson, int index, Optional<CourseEngine> engine, Changes changes) {
    /** An answer is someone else's code, so it is not run if it costs more than both this and {@link #MOST_TIMES}. */
    private static final double MOST_SECONDS = 10;

    /** Times the cost of the teacher's own solution. */
    private static final double MOST_TIMES = 10;

    /** Whether an attempt solves its task, and why not. */
    public record Outcome(boolean solved, Text cause) {
        public static Outcome failed(Text cause) {
            return new Outcome(false, cause);
        }
    }

    /** What judging the task's own solution costs, which is about what an honest answer does. */
    public Cost usualCost() {
        LessonStep step = lesson.steps().get(index).in(engine.orElse(CourseEngine.COCOS));
        return TaskCost.ofSolution(lesson.lesson(), step, new RunCost());
    }

    public Outcome judge(Progress progress) {
        try {
            CourseEngine written = changes.engine().or(() -> engine).orElse(CourseEngine.COCOS);
            LessonStep step = lesson.steps().get(index).in(written);
            StepSetup setup = step.setup().orElseThrow();
            Experiment attempt = changes.appliedTo(lesson.lesson(), setup);
            // Asked before anything runs, since another duration or rate could make the run very long.
            if (!setup.allows(lesson.lesson().experiment(setup), attempt)) {
                List<String> controls =
                        setup.controls().stream().map(StepControl::toString).toList();
                return Outcome.failed(Message.of("handin.unfair", Names.listed(controls)));
            }
            Cost cost = TaskCost.of(step.task().orElseThrow(), attempt, new RunCost());
            if (cost.seconds() > MOST_SECONDS
                    && cost.seconds() > MOST_TIMES * usualCost().seconds()) {
                return Outcome.failed(Message.of("cost.error.answer", cost.words()));
            }
            TaskResult result = TaskJudge.judge(lesson.lesson(), step, attempt, progress);
            return result.isDone() ? new Outcome(true, Text.EMPTY) : Outcome.failed(cause(result, written));
        } catch (InputError e) {
            return Outcome.failed(HandInReader.cause(e));
        }
    }

    private Text cause(TaskResult result, CourseEngine written) {
        for (int i = 0; i < result.outcomes().size(); i++) {
            Goal.Outcome outcome = result.outcomes().get(i);
            if (!outcome.met()) {
                int goal = i;
                Text words = lang -> lesson.step(index, lang).in(written).task().stream()
                        .flatMap(task -> task.goals().stream())
                        .skip(goal)
                        .findFirst()
                        .orElse(outcome.goal())
                        .words();
                return Message.of("handin.missed", words, outcome.found());
            }
        }
        return result.failedCase().map(FailedCase::words).orElse(Text.EMPTY);
    }
}
