package dtlab.core.player;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.Overrides;
import dtlab.core.text.InputError;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Applies what {@code --set} takes to a session, where it must either all run or leave no trace. */
public final class Assignments {
    private Assignments() {}

    /**
     * Shows {@code start} with the assignments applied. If they cannot be read, or their run fails or is cancelled, it
     * shows {@code start} itself and a notice.
     *
     * @param source what errors call the place that the assignments came from
     * @param done hears the error, or none, once the run is on show
     */
    public static void apply(
            Session session,
            Experiment start,
            List<String> assignments,
            String source,
            Consumer<Optional<InputError>> done) {
        var warnings = new ArrayList<Text>();
        Experiment wanted;
        try {
            wanted = assignments.isEmpty() ? start : Overrides.apply(start, assignments, source, warnings::add);
        } catch (InputError error) {
            refuse(session, start, error, done);
            return;
        }
        session.replace(wanted);
        if (!warnings.isEmpty()) {
            session.notice().set(new Notice(warnings.get(0), false));
        }
        session.beforeOthersWhenSettled(failure -> {
            if (failure.isPresent()
                    && !wanted.equals(start)
                    && session.experiment().equals(wanted)) {
                refuse(session, start, failure.get().inFile(source), done);
            } else {
                done.accept(failure);
            }
        });
    }

    private static void refuse(
            Session session, Experiment start, InputError error, Consumer<Optional<InputError>> done) {
        session.replace(start);
        session.report(error);
        session.beforeOthersWhenSettled(ignored -> done.accept(Optional.of(error)));
    }
}
