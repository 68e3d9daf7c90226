package dtlab.core.lesson.audit;

import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Run;
import dtlab.core.lesson.Goal;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.StepSetup;
import dtlab.core.text.InputError;
import java.util.ArrayList;
import java.util.List;

/** Runs a step's bug and cure for one engine: the bug must miss a goal, and the cure must meet all. */
final class CureAudit {
    private CureAudit() {}

    /** Each fault has the line of its script. */
    static List<InputError> faults(Lesson lesson, LessonStep step) {
        StepSetup bug = step.setup().orElseThrow();
        StepSetup cure = step.fix().orElseThrow();
        String engine = step.engine().orElseThrow().title();
        var faults = new ArrayList<InputError>();
        if (missed(lesson, step, bug).isEmpty()) {
            faults.add(new InputError("lesson.fault.noBug", engine)
                    .atLine(bug.code().orElseThrow().line()));
        }
        for (Goal.Outcome outcome : missed(lesson, step, cure)) {
            faults.add(
                    new InputError("lesson.fault.noCure", engine, outcome.goal().condition(), outcome.found())
                            .atLine(cure.code().orElseThrow().line()));
        }
        return faults;
    }

    private static List<Goal.Outcome> missed(Lesson lesson, LessonStep step, StepSetup setup) {
        try {
            Run run = Run.of(lesson.experiment(setup));
            return step.claims().stream()
                    .map(goal -> goal.judge(run, Progress.NONE))
                    .filter(outcome -> !outcome.met())
                    .toList();
        } catch (InputError e) {
            throw e.atLine(setup.code().orElseThrow().line());
        }
    }
}
