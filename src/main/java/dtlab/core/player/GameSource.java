package dtlab.core.player;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.KeyPress;
import dtlab.core.experiment.run.LiveRun;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.player.state.Observable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets the user play a scene from the keyboard, in all lanes at once, and keeps the presses as the experiment's inputs. */
public final class GameSource implements RunSource {
    private static final double LONGEST_SECONDS = 60;

    private final Session session;

    private @Nullable LiveRun live;

    GameSource(Session session) {
        this.session = session;
        session.playback().playhead().onChange((was, now) -> follow(now));
    }

    /** The names of the keys that the scene reads; none if it is no game. */
    public List<String> keys() {
        return session.track().lane().world().keys();
    }

    public void toggle() {
        if (live != null) {
            stop();
        } else if (session.experiment().setup(0).reads(Keys.INPUT)) {
            // The document is asked, since the run on show may still be that of the one before.
            session.attempt(this::start);
        }
    }

    private void start() {
        session.stopLive();
        session.playback().seek(0);
        var run = new LiveRun(session.experiment().withInputs(List.of()).withDuration(LONGEST_SECONDS));
        live = run;
        session.showLive(this, run.run());
        session.playback().playing().set(true);
    }

    @Override
    public void pulse(double seconds) {
        session.playback().pulse(seconds);
    }

    /** A game cannot be played again from its start, so a restart ends it. */
    @Override
    public void run(Experiment experiment) {
        stop();
    }

    @Override
    public void beforeChange() {
        stop();
    }

    @Override
    public boolean isLive() {
        return true;
    }

    private void follow(double seconds) {
        LiveRun run = live;
        // What has been played cannot be taken back, so moving the playhead back ends the game.
        if (run != null
                && (seconds < run.now()
                        || !session.attempt(() -> run.advanceTo(seconds))
                        || seconds >= LONGEST_SECONDS)) {
            stop();
        }
    }

    public void key(KeyPress.Button button, boolean down) {
        if (live != null && down) {
            live.press(button);
        } else if (live != null) {
            live.release(button);
        }
    }

    /** Ends the game and replays it. A game in which no key was pressed leaves the experiment as it was. */
    @Override
    public void stop() {
        LiveRun run = live;
        if (run != null) {
            live = null;
            session.endLive();
            List<KeyPress> presses = run.finish();
            double seconds = Math.max(0.1, Math.ceil(run.now() * 1000) / 1000);
            session.playback().seek(0);
            session.edit(experiment -> presses.isEmpty()
                    ? experiment
                    : experiment.withInputs(presses).withDuration(seconds));
        }
    }

    public Observable<Boolean> running() {
        return session.inCharge(this);
    }
}
