package dtlab.core.lesson.task;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Run;
import dtlab.core.text.InputError;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a student's answers with the task's solution as their ghost, in plain sight or in one hidden case. */
public final class TaskTarget {
    private final Experiment solved;
    private final Optional<HiddenCase> hidden;
    private volatile @Nullable Run solution;

    public TaskTarget(Experiment solved, Optional<HiddenCase> hidden) {
        this.solved = solved;
        this.hidden = hidden;
    }

    public Run run(Experiment answer, Progress progress) {
        Run run = Run.of(inCase(answer), progress);
        try {
            Run target = solution;
            if (target == null) {
                target = Run.of(inCase(solved), share -> progress.report(1));
                solution = target;
            }
            run.aimAt(target);
        } catch (InputError brokenSolution) {
            // Verifying the lesson tells its author. The student's run keeps its usual ghost.
        }
        return run;
    }

    private Experiment inCase(Experiment experiment) {
        return hidden.map(it -> it.applyTo(experiment)).orElse(experiment);
    }
}
