package dtlab.core.player;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Limits;
import dtlab.core.experiment.run.LiveRun;
import dtlab.core.time.FrameList;
import dtlab.core.time.LiveFrames;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;

/** Feeds the lanes from the window's own real frames, and keeps them as the experiment's frames when it stops. */
public final class ScreenSource {
    private static final double LONGEST_SECONDS = 15;

    private final Session session;
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private LiveFrames frames = new LiveFrames();
    private @Nullable LiveRun live;

    ScreenSource(Session session) {
        this.session = session;
        session.playback().playing().addListener((property, was, playing) -> stopUnless(playing));
        session.playback()
                .playhead()
                .addListener((property, was, now) -> stopUnless(now.doubleValue() == frames.total()));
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
        session.attempt(() -> feed(session.experiment()));
    }

    /** Runs an experiment, or a changed one, on the frames so far and those to come. */
    void feed(Experiment experiment) {
        var run = new LiveRun(experiment.pacedBy(frames).withDuration(LONGEST_SECONDS));
        run.advanceTo(frames.total());
        session.showLive(run.run());
        live = run;
        running.set(true);
    }

    /** One real frame of this length has ended. */
    void frame(double seconds) {
        LiveRun run = live;
        if (run != null && seconds > 0) {
            frames.add(Math.min(seconds, Limits.DURATION_SECONDS));
            stopUnless(frames.total() < LONGEST_SECONDS && session.attempt(() -> run.advanceTo(frames.total())));
            if (live != null) {
                session.playback().seek(frames.total());
            }
        }
    }

    /** Blocks the calling thread, which is the window's: this stall is real. */
    void block(double seconds) {
        try {
            Thread.sleep(Math.round(seconds * 1000));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void stopUnless(boolean goOn) {
        if (!goOn) {
            stop();
        }
    }

    void stop() {
        if (live != null) {
            live = null;
            running.set(false);
            FrameList recorded = frames.recorded();
            session.playback().playing().set(false);
            session.edit(experiment -> recorded.size() == 0 ? experiment : experiment.pacedBy(recorded));
        }
    }

    public ReadOnlyBooleanProperty running() {
        return running.getReadOnlyProperty();
    }
}
