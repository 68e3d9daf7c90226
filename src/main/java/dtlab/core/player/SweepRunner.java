package dtlab.core.player;

import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.sweep.Sweep;
import dtlab.core.experiment.sweep.SweepVariant;
import dtlab.core.format.SweepVariants;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Keeps the document's sweep up to date, off the screen's thread. */
public final class SweepRunner {
    private final Session session;
    private final Job job;
    private final Value<Optional<Sweep>> result = new Value<>(Optional.empty());
    private final Value<Text> remark = new Value<>(Text.EMPTY);
    private final Value<Boolean> cancelled = new Value<>(false);
    private final Value<Boolean> waiting = new Value<>(false);
    private Object asked = List.of();

    /** A sweep, or else why it waits to be asked for. */
    private record Outcome(Optional<Sweep> sweep, Cost cost) {}

    public SweepRunner(Session session) {
        this.session = session;
        job = session.scheduler().newJob();
        session.document().experiment().onChange((was, now) -> {
            if (!was.scene().equals(now.scene())
                    || !was.presentation()
                            .sweep()
                            .vary()
                            .equals(now.presentation().sweep().vary())) {
                result.set(Optional.empty());
            }
            update(false);
        });
        update(false);
    }

    private void update(boolean requested) {
        Experiment experiment = session.experiment();
        SweepPlan plan = experiment.presentation().sweep();
        Object wanted = List.of(experiment.withPresentation(Presentation.PLAIN), plan);
        if (wanted.equals(asked)) {
            return;
        }
        asked = wanted;
        cancelled.set(false);
        waiting.set(false);
        if (plan.isEmpty()) {
            stop(Text.EMPTY);
            return;
        }
        var warnings = new ArrayList<Text>();
        job.start(
                progress -> {
                    List<SweepVariant> variants = SweepVariants.of(experiment, plan, warnings::add);
                    Cost cost = requested ? Cost.NONE : Sweep.cost(plan, variants, progress);
                    return new Outcome(
                            cost.isLong() ? Optional.empty() : Optional.of(Sweep.ofOneMetric(plan, variants, progress)),
                            cost);
                },
                outcome -> {
                    waiting.set(outcome.sweep().isEmpty());
                    remark.set(
                            waiting.get()
                                    ? Message.of("cost.sweep", outcome.cost().words())
                                    : Text.join(" ", warnings));
                    result.set(outcome.sweep());
                },
                this::stop);
    }

    private void stop(Text why) {
        job.cancel();
        remark.set(why);
        result.set(Optional.empty());
    }

    /** Stops the sweep until the experiment changes or {@link #restart} is called. */
    public void cancel() {
        stop(Message.of("plot.sweep.cancelled"));
        cancelled.set(true);
    }

    /** Runs the sweep as it stands, however long that takes. */
    public void restart() {
        asked = List.of();
        remark.set(Text.EMPTY);
        update(true);
    }

    public Job job() {
        return job;
    }

    public Observable<Optional<Sweep>> result() {
        return result;
    }

    /** Why there is no result, or a warning about it; else empty. */
    public Observable<Text> remark() {
        return remark;
    }

    /** Whether the sweep would take long, and waits for {@link #restart}. */
    public Observable<Boolean> waiting() {
        return waiting;
    }

    public Observable<Boolean> cancelled() {
        return cancelled;
    }
}
