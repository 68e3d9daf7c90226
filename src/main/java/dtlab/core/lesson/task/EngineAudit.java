package dtlab.core.lesson.task;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.InEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonStep;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Checks that a task with a rule can be done in each engine's language too. */
public final class EngineAudit {
    private EngineAudit() {}

    /** For each engine in which the task's rule, rewritten, does the task at once or its solution does not. None for another kind of task. */
    public static List<Text> warnings(Lesson lesson, LessonStep step) {
        var warnings = new ArrayList<Text>();
        if (step.task().isEmpty() || !step.setup().orElseThrow().has(Keys.RULE.name())) {
            return warnings;
        }
        Experiment start = lesson.experiment(step.setup().orElseThrow());
        for (CourseEngine engine : CourseEngine.values()) {
            try {
                if (TaskJudge.judge(lesson, step, InEngine.of(start, engine), Progress.NONE)
                        .isDone()) {
                    warnings.add(Message.of("lanescript.audit.alreadyDone", engine.title()));
                }
                if (!TaskJudge.judge(lesson, step, InEngine.of(lesson.solution(step), engine), Progress.NONE)
                        .isDone()) {
                    warnings.add(Message.of("lanescript.audit.unsolved", engine.title()));
                }
            } catch (InputError error) {
                warnings.add(Message.of("lanescript.audit.error", engine.title(), error.reason()));
            }
        }
        return warnings;
    }
}
