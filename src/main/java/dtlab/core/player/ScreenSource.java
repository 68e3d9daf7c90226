package dtlab.core.player;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.run.LiveRun;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Limits;
import dtlab.core.player.state.Observable;
import dtlab.core.time.FrameList;
import dtlab.core.time.LiveFrames;
import org.jspecify.annotations.Nullable;

/** Feeds the lanes from the window's own real frames, and keeps them as the experiment's frames when it stops. */
public final class ScreenSource implements RunSource {
    private static final double LONGEST_SECONDS = 15;

    private final Session session;

    private LiveFrames frames = new LiveFrames();
    private @Nullable LiveRun live;

    ScreenSource(Session session) {
        this.session = session;
        session.playback().playing().onChange((was, playing) -> stopUnless(playing));
        session.playback().playhead().onChange((was, now) -> stopUnless(now == frames.total()));
    }

    public void toggle() {
        if (live != null) {
            stop();
            return;
        }
        session.stopLive();
        session.playback().seek(0);
        session.playback().playing().set(true);
        session.stalls().chosen().set(-1);
        frames = new LiveFrames();
        run(session.experiment());
    }

    /** Runs an experiment, or a changed one, on the frames so far and those to come. */
    @Override
    public void run(Experiment experiment) {
        session.attempt(() -> feed(experiment));
    }

    private void feed(Experiment experiment) {
        var run = new LiveRun(experiment.pacedBy(frames).withDuration(LONGEST_SECONDS));
        run.advanceTo(frames.total());
        live = run;
        session.showLive(this, run.run());
    }

    @Override
    public void pulse(double seconds) {
        LiveRun run = live;
        if (run != null && seconds > 0) {
            frames.add(Math.min(seconds, Limits.DURATION_SECONDS));
            stopUnless(frames.total() < LONGEST_SECONDS && session.attempt(() -> run.advanceTo(frames.total())));
            if (live != null) {
                session.playback().seek(frames.total());
            }
        }
    }

    @Override
    public boolean canFollow(Experiment before, Experiment after) {
        return after.top().get(Keys.PACING).equals(before.top().get(Keys.PACING));
    }

    @Override
    public boolean stallNow(double seconds) {
        session.scheduler().block(seconds);
        return true;
    }

    @Override
    public boolean isLive() {
        return true;
    }

    private void stopUnless(boolean goOn) {
        if (!goOn) {
            stop();
        }
    }

    @Override
    public void stop() {
        if (live != null) {
            live = null;
            session.endLive();
            FrameList recorded = frames.recorded();
            session.playback().playing().set(false);
            session.edit(experiment -> recorded.size() == 0 ? experiment : experiment.pacedBy(recorded));
        }
    }

    public Observable<Boolean> running() {
        return session.inCharge(this);
    }
}
