package dtlab.core.player;

import dtlab.core.experiment.KeyPress;
import dtlab.core.experiment.run.LiveRun;
import dtlab.core.experiment.settings.Keys;
import java.util.List;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;

/** Lets the user play a scene from the keyboard, in all lanes at once, and keeps the presses as the experiment's inputs. */
public final class GameSource {
    private static final double LONGEST_SECONDS = 60;

    private final Session session;
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private @Nullable LiveRun live;

    GameSource(Session session) {
        this.session = session;
        session.playback().playhead().addListener((property, was, now) -> follow(now.doubleValue()));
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
        session.showLive(run.run());
        live = run;
        running.set(true);
        session.playback().playing().set(true);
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
    public void stop() {
        LiveRun run = live;
        if (run != null) {
            live = null;
            running.set(false);
            List<KeyPress> presses = run.finish();
            double seconds = Math.max(0.1, Math.ceil(run.now() * 1000) / 1000);
            session.playback().seek(0);
            session.edit(experiment -> presses.isEmpty()
                    ? experiment
                    : experiment.withInputs(presses).withDuration(seconds));
        }
    }

    public ReadOnlyBooleanProperty running() {
        return running.getReadOnlyProperty();
    }
}
