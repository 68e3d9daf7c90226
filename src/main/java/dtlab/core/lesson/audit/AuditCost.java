package dtlab.core.lesson.audit;

import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.cost.RunCost;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.task.TaskCost;
import dtlab.core.text.Lang;

/** The work of a {@link LessonAudit}. No script is staged to find it out. */
public final class AuditCost {
    /** About how often a task is judged for its warnings: with each cheat, and in each engine's language. */
    private static final int JUDGINGS = 3;

    /** What a task costs whatever its experiment is: the verdicts, and its translations. */
    private static final Cost TASK = new Cost(0.05);

    private AuditCost() {}

    /** Of {@link LessonAudit#of}. */
    public static Cost ofFaults(Lesson lesson) {
        return of(lesson, 1);
    }

    /** Of that and {@link LessonAudit#warnings}. */
    public static Cost withWarnings(Lesson lesson) {
        return of(lesson, 1 + JUDGINGS);
    }

    private static Cost of(Lesson lesson, int judgings) {
        var prices = new RunCost();
        Cost cost = Cost.NONE;
        for (Experiment experiment : lesson.experiments().values()) {
            cost = cost.plus(prices.run(experiment));
        }
        // What both languages have is checked once.
        for (LessonStep step : lesson.page(Lang.EN).variants()) {
            if (step.task().isPresent()) {
                cost = cost.plus(TASK)
                        .plus(TaskCost.ofSolution(lesson, step, prices).times(judgings));
            } else if (step.engine().isPresent()) {
                cost = cost.plus(RunCost.STUDY.times(step.setups().size()));
            }
        }
        return cost;
    }
}
