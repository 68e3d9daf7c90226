package dtlab.core.lesson.task;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Run;
import dtlab.core.lesson.Goal;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.StepSetup;
import dtlab.core.lesson.Task;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Checks a task for its author. Each method takes a step that has a task, as it is for one engine. */
public final class TaskAudit {
    private TaskAudit() {}

    /** What makes the task unfit to set. One that cannot be run at all is an {@link InputError} instead. */
    public static List<Text> faults(Lesson lesson, LessonStep step) {
        Task task = step.task().orElseThrow();
        StepSetup setup = step.setup().orElseThrow();
        Experiment start = lesson.experiment(setup);
        Experiment solved = lesson.solution(step);
        var faults = new ArrayList<Text>();
        if (Task.isDone(task.judge(start, Progress.NONE))) {
            faults.add(Message.of("lesson.fault.alreadyDone"));
        }
        if (!setup.allows(start, solved)) {
            faults.add(Message.of("lesson.fault.outOfReach"));
        }
        for (Goal.Outcome outcome : task.judge(solved, Progress.NONE)) {
            if (outcome.found() instanceof InputError error) {
                throw error.atLine(outcome.goal().line());
            }
            if (!outcome.met()) {
                faults.add(Message.of("lesson.fault.unsolved", outcome.goal().condition(), outcome.found()));
            }
        }
        for (List<String> listed : task.also().orElse(List.of())) {
            HiddenCase hidden = HiddenCases.listed(listed, faults::add);
            try {
                Run.checkSize(hidden.applyTo(solved), Progress.NONE);
            } catch (InputError e) {
                throw new InputError(e, "", 0, 0);
            }
            if (AnswerKey.changesAControl(listed, setup)) {
                faults.add(Message.of("task.fault.controlled", hidden.words()));
            } else if (faults.isEmpty()
                    && AnswerKey.of(lesson, step, Progress.NONE).cases().stream()
                            .noneMatch(used -> used.words().equals(hidden.words()))) {
                faults.add(Message.of("task.fault.unsound", hidden.words()));
            }
        }
        return faults;
    }

    /** The first of the obvious cheats that passes, if one does. A task whose goals hold from the start has a fault instead. */
    public static List<Text> warnings(Lesson lesson, LessonStep step) {
        StepSetup setup = step.setup().orElseThrow();
        Task task = step.task().orElseThrow();
        Experiment start = lesson.experiment(setup);
        return Cheats.of(setup, task, start, Run.of(lesson.solution(step))).stream()
                .filter(cheat -> passes(lesson, step, cheat))
                .limit(1)
                .filter(cheat -> !Task.isDone(task.judge(start, Progress.NONE)))
                .<Text>map(cheat -> Message.of("task.warning.cheat", cheat.words()))
                .toList();
    }

    private static boolean passes(Lesson lesson, LessonStep step, Cheats.Cheat cheat) {
        try {
            Experiment attempt = cheat.attempt().get();
            Run run = Run.of(attempt);
            // A verdict takes far longer than a run, and most cheats fail without it.
            return step.task().orElseThrow().goals().stream()
                            .allMatch(goal -> goal.isVerdict()
                                    || goal.judge(run, Progress.NONE).met())
                    && TaskJudge.judge(lesson, step, attempt, true, Progress.NONE)
                            .isDone();
        } catch (InputError cannotRun) {
            return false;
        }
    }
}
