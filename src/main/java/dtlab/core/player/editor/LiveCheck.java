package dtlab.core.player.editor;

import dtlab.core.check.CheckResult;
import dtlab.core.check.LaneCheck;
import dtlab.core.experiment.Setup;
import dtlab.core.player.Session;
import dtlab.window.model.LatestJob;
import java.util.Optional;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Checks a lane's code off the screen's thread, again only when the code or the watched variable changes. */
public final class LiveCheck {

    private final Session session;
    private final LatestJob job;
    private final ReadOnlyObjectWrapper<Optional<CheckResult>> finding = new ReadOnlyObjectWrapper<>(Optional.empty());
    private @Nullable LaneCheck asked;

    public LiveCheck(Session session) {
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

    public ReadOnlyObjectProperty<Optional<CheckResult>> finding() {
        return finding.getReadOnlyProperty();
    }

    /** From 0 to 1 during a long check, and -1 otherwise. */
    public ReadOnlyDoubleProperty progress() {
        return job.progress();
    }
}
