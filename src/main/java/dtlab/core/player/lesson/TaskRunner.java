package dtlab.core.player.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.lesson.Goal;
import dtlab.core.lesson.Task;
import dtlab.core.player.Session;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import java.util.List;

/** Judges the open step's task after each change, by running it . */
public final class TaskRunner {
    /**
     * How the attempt stands.
     *
     * @param outcomes none while there is nothing to judge
     * @param fair whether only the step's controls were used
     */
    public record Standing(List<Goal.Outcome> outcomes, boolean fair) {
        static final Standing NONE = new Standing(List.of(), true);

        public boolean isDone() {
            return fair && Task.isDone(outcomes);
        }
    }

    private final Session session;
    private final Runnable solved;
    private final Job job;
    private final Value<Standing> standing = new Value<>(Standing.NONE);
    private final Value<Integer> hints = new Value<>(0);

    /** {@code solved} runs each time an attempt is found to do the task. */
    TaskRunner(Session session, Runnable solved) {
        this.solved = solved;
        this.session = session;
        job = session.scheduler().newJob();
    }

    void judge(LessonPosition at) {
        Task task = at.step().task().orElseThrow();
        Experiment attempt = session.experiment();
        boolean fair = at.setup().orElseThrow().allows(at.experiment().orElseThrow(), attempt);
        job.start(
                progress -> new Standing(task.judge(attempt, progress), fair),
                judged -> {
                    standing.set(judged);
                    if (judged.isDone()) {
                        solved.run();
                    }
                },
                error -> clear());
    }

    void clear() {
        job.cancel();
        standing.set(Standing.NONE);
    }

    public Observable<Standing> standing() {
        return standing;
    }

    /** How many hints are on show. */
    public Value<Integer> hints() {
        return hints;
    }

    public boolean isBusy() {
        return job.isBusy();
    }
}
