package dtlab.core.player;

import dtlab.core.draw.PreparedRun;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.run.Run;
import dtlab.core.player.state.Job;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The usual source: computes the document's whole run as a job, and again after every edit. */
final class ComputedSource implements RunSource {
    private final Session session;
    private final Job job;

    /** What this pass runs: the document, with the values that the sliders had earlier in the pass. */
    private @Nullable Experiment pass;

    private OptionalDouble pendingSeek = OptionalDouble.empty();

    ComputedSource(Session session, Experiment first) {
        this.session = session;
        job = session.scheduler().newJob();
        pass = first;
    }

    @Override
    public void pulse(double seconds) {
        session.playback().pulse(seconds);
    }

    @Override
    public void run(Experiment experiment) {
        if (!experiment.equals(pass)) {
            pass = experiment;
            job.start(progress -> PreparedRun.of(Run.of(experiment, progress)), this::show, session::report);
        }
    }

    @Override
    public void edited(Experiment experiment) {
        Playback playback = session.playback();
        boolean underWay = playback.playing().get() && playback.now() > 0;
        run(underWay && pass != null ? Splice.of(pass, experiment, playback.now()) : experiment);
    }

    private void show(PreparedRun result) {
        Playback playback = session.playback();
        session.show(result);
        pendingSeek.ifPresent(playback::seek);
        pendingSeek = OptionalDouble.empty();
        if (playback.atEnd()) {
            playback.seek(playback.duration());
        }
    }

    void seekWhenReady(double seconds) {
        pendingSeek = job.isBusy() ? OptionalDouble.of(seconds) : OptionalDouble.empty();
        session.playback().seek(seconds);
    }

    /** Another source shows its run, so the next one asked for here is computed even if it is the same as the last. */
    void forget() {
        job.cancel();
        pass = null;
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
