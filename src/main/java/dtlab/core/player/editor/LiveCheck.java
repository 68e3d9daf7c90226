package dtlab.core.player.editor;

import dtlab.core.check.Bug;
import dtlab.core.check.CheckResult;
import dtlab.core.check.LaneCheck;
import dtlab.core.check.lane.ScriptStudy;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.player.Session;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks a lane's code off the screen's thread, again only when the code or the watched variable changes. */
public final class LiveCheck {
    private final Session session;
    private final Job job;
    private final Value<Optional<CheckResult>> finding = new Value<>(Optional.empty());
    private @Nullable Object asked;
    private String code = "";

    public LiveCheck(Session session) {
        this.session = session;
        job = session.scheduler().newJob();
    }

    /** The lane's code must be a script, or a valid rule in its scene. */
    public void judge(LaneSetup setup) {
        Optional<LaneScript> script = setup.script();
        Object question = script.isPresent() ? script.get() : LaneCheck.of(setup);
        if (!question.equals(asked)) {
            asked = question;
            code = setup.code();
            job.start(
                    progress -> Optional.of(
                            question instanceof LaneCheck rule
                                    ? rule.run(progress)
                                    : ScriptStudy.of(script.orElseThrow(), progress)
                                            .check()),
                    found -> {
                        // An equal finding must be heard of too, since its fix is on offer only now.
                        finding.set(Optional.empty());
                        finding.set(found);
                    },
                    error -> {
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

    public Observable<Optional<CheckResult>> finding() {
        return finding;
    }

    /** The fix of the code as it stands. There is none while the finding is still that of earlier code. */
    public Optional<RuleFix> fix() {
        // The two versions are compared as rules or as whole scripts, and a script that stands for a rule is neither.
        if (asked == null
                || job.isBusy()
                || (asked instanceof LaneCheck lane && lane.scripted().isPresent())) {
            return Optional.empty();
        }
        return finding.get()
                .flatMap(found -> found.fix()
                        .map(after -> new RuleFix(
                                code,
                                after,
                                found.bugs().stream().map(Bug::variable).toList())));
    }

    /** From 0 to 1 during a long check, and -1 otherwise. */
    public Observable<Double> progress() {
        return job.progress();
    }
}
