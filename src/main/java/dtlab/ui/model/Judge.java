package dtlab.ui.model;

import dtlab.experiment.Setup;
import dtlab.experiment.check.Finding;
import dtlab.experiment.check.LaneCheck;
import java.util.Optional;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Checks a lane's code off the screen's thread, again only when the code or the watched variable changes. */
public final class Judge {

    private final Session session;
    private final LatestJob job;
    private final ReadOnlyObjectWrapper<Optional<Finding>> finding = new ReadOnlyObjectWrapper<>(Optional.empty());
    private @Nullable LaneCheck asked;

    public Judge(Session session) {
        this.session = session;
        job = new LatestJob(session.threads());
    }

    /** The lane's code must be a valid rule in its scene. */
    public void judge(Setup setup) {
        LaneCheck question = LaneCheck.of(setup);
        if (!question.equals(asked)) {
            asked = question;
            job.start(progress -> Optional.of(question.run(progress)), finding::set, error -> {
                clear();
                session.report(error);
            });
        }
    }

    /** Withdraws the verdict. */
    public void clear() {
        job.cancel();
        asked = null;
        finding.set(Optional.empty());
    }

    public ReadOnlyObjectProperty<Optional<Finding>> finding() {
        return finding.getReadOnlyProperty();
    }

    /** From 0 to 1 during a long check, and -1 otherwise. */
    public ReadOnlyDoubleProperty progress() {
        return job.progress();
    }
}
