package dtlab.core.player.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.lesson.Goal;
import dtlab.core.lesson.Task;
import dtlab.core.player.Session;
import dtlab.window.model.LatestJob;
import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleIntegerProperty;

/** Judges the open step's task after each change, by running it off the screen's thread. */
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
    private final LatestJob job;
    private final ReadOnlyObjectWrapper<Standing> standing = new ReadOnlyObjectWrapper<>(Standing.NONE);
    private final IntegerProperty hints = new SimpleIntegerProperty();

    TaskRunner(Session session) {
        this.session = session;
        job = new LatestJob(session.threads());
    }

    void judge(LessonPosition place) {
        Task task = place.step().task().orElseThrow();
        Experiment attempt = session.experiment();
        boolean fair = place.staging().orElseThrow().allows(place.experiment().orElseThrow(), attempt);
        job.start(progress -> new Standing(task.judge(attempt, progress), fair), standing::set, error -> clear());
    }

    void clear() {
        job.cancel();
        standing.set(Standing.NONE);
    }

    public ReadOnlyObjectProperty<Standing> standing() {
        return standing.getReadOnlyProperty();
    }

    /** How many hints are on show. */
    public IntegerProperty hints() {
        return hints;
    }

    public boolean isBusy() {
        return job.isBusy();
    }
}
