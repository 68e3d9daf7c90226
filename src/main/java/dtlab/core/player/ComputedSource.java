package dtlab.core.player;

import dtlab.core.draw.PreparedRun;
import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Limits;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.InputError;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The usual source: computes the document's whole run as a job, and again after every edit. */
final class ComputedSource implements RunSource {
    /** A run this short, in seconds, is changed as a whole: its next pass is too near to be worth splicing a change in. */
    private static final double SHORT_RUN = 2.5;

    private final Session session;
    private final Job job;

    /** What this pass runs: the document, with the values that the sliders had earlier in the pass. */
    private @Nullable Experiment pass;

    private RunMaker maker = RunMaker.PLAIN;
    private OptionalDouble pendingSeek = OptionalDouble.empty();
    private final Value<RunStatus> status = new Value<>(RunStatus.READY);

    private final Value<Cost> estimate = new Value<>(Cost.NONE);

    /** A run, or else why it waits to be asked for. */
    private record Outcome(@Nullable PreparedRun run, Cost cost) {}

    /** Whether the run on show belongs to another document. */
    private boolean foreign;

    private final Deque<Consumer<Optional<InputError>>> waiting = new ArrayDeque<>();

    /** Why the last computation gave no run. */
    private Optional<InputError> failure = Optional.empty();

    ComputedSource(Session session, Experiment first) {
        this.session = session;
        job = session.scheduler().newJob();
        pass = first;
    }

    /** Another document has been opened, so the run on show is not its own until the next one arrives. */
    void opened(Experiment experiment) {
        foreign |= !experiment.equals(pass);
        pendingSeek = OptionalDouble.empty();
    }

    void cancel() {
        if (job.isBusy()) {
            forget();
            foreign = true;
            status.set(RunStatus.STOPPED);
            failure = Optional.of(new InputError("live.error.cancelled"));
            tellWaiting();
        }
    }

    void whenSettled(Consumer<Optional<InputError>> listener, boolean first) {
        if (first) {
            waiting.addFirst(listener);
        } else {
            waiting.addLast(listener);
        }
        tellWaiting();
    }

    /** A listener may start another computation, for which the rest then wait. */
    void tellWaiting() {
        while (!waiting.isEmpty() && !job.isBusy()) {
            waiting.removeFirst().accept(failure);
        }
    }

    private void failed(InputError error) {
        pendingSeek = OptionalDouble.empty();
        if (foreign) {
            forget();
            status.set(RunStatus.STOPPED);
        }
        session.report(error);
        failure = Optional.of(error);
        tellWaiting();
    }

    /** A run of this document is on show. */
    void settle() {
        foreign = false;
        failure = Optional.empty();
        status.set(RunStatus.READY);
    }

    Observable<RunStatus> status() {
        return status;
    }

    @Override
    public void pulse(double seconds) {
        if (!foreign) {
            session.playback().pulse(seconds);
        }
    }

    @Override
    public void run(Experiment experiment) {
        if (!experiment.equals(pass)) {
            pass = experiment;
            foreign |= !experiment.scene().equals(shown().scene());
            if (foreign) {
                status.set(RunStatus.COMPUTING);
            }
            RunMaker chosen = maker;
            boolean requested = session.requested().get().equals(Optional.of(experiment));
            job.start(
                    progress -> {
                        Cost cost = requested ? Cost.NONE : session.costOf(experiment);
                        if (cost.isLong()) {
                            // Nobody is asked about a run that would then be refused.
                            Run.checkSize(experiment, progress);
                            return new Outcome(null, cost);
                        }
                        return new Outcome(PreparedRun.of(chosen.run(experiment, progress), progress), cost);
                    },
                    outcome -> {
                        PreparedRun result = outcome.run();
                        if (result == null) {
                            offer(outcome.cost());
                        } else {
                            show(result);
                        }
                    },
                    this::failed);
        }
    }

    /** To those who wait for the run it has failed, so a link's settings that lead here are refused. */
    private void offer(Cost cost) {
        forget();
        foreign = true;
        estimate.set(cost);
        status.set(RunStatus.LONG);
        failure = Optional.of(new InputError("cost.error.run", cost.words(), Limits.WORK_SECONDS));
        tellWaiting();
    }

    Observable<Cost> estimate() {
        return estimate;
    }

    void makeWith(RunMaker other) {
        boolean stale = !other.equals(maker) && pass != null;
        maker = other;
        if (stale) {
            pass = null;
            run(session.experiment());
        }
    }

    @Override
    public void edited(Experiment experiment) {
        Playback playback = session.playback();
        boolean underWay = playback.playing().get() && playback.now() > 0 && !playback.atEnd() && isLong();
        run(underWay && pass != null ? Splice.of(pass, experiment, playback.now()) : experiment);
        job.awaitBriefly();
    }

    /** A one-shot scene stays short, even where slow motion or a stall draws it out. */
    private boolean isLong() {
        return session.playback().duration() > SHORT_RUN && !OneShot.is(session.experiment());
    }

    private Experiment shown() {
        return session.prepared().get().experiment();
    }

    private void show(PreparedRun result) {
        Playback playback = session.playback();
        boolean finished = playback.atEnd();
        double sameMoment = OneShot.sameMoment(shown(), result.experiment(), playback.now());
        session.show(result);
        playback.seek(finished ? playback.duration() : sameMoment);
        pendingSeek.ifPresent(playback::seek);
        pendingSeek = OptionalDouble.empty();
        tellWaiting();
    }

    void seekWhenReady(double seconds) {
        pendingSeek = job.isBusy() ? OptionalDouble.of(seconds) : OptionalDouble.empty();
        session.playback().seek(seconds);
    }

    /** Another source shows its run, so the next one asked for here is computed even if it is the same as the last. */
    void forget() {
        job.cancel();
        pass = null;
        pendingSeek = OptionalDouble.empty();
    }

    @Override
    public boolean isLive() {
        return false;
    }

    @Override
    public void stop() {}

    Job job() {
        return job;
    }
}
