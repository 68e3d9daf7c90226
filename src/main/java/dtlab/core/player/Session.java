package dtlab.core.player;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.PreparedRun;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.window.model.LatestJob;
import dtlab.window.model.Threads;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** What the window shows: a document, its run, and the playhead in it. Every edit goes through here. */
public final class Session {
    /** A hitch of our own must not skip what the user came to see: our own dt clamp, in seconds. */
    private static final double LONGEST_TICK = 0.1;

    private final Threads threads;
    private final Document document;
    private final Playback playback;
    private final LatestJob recompute;
    private final ReadOnlyObjectWrapper<PreparedRun> prepared;
    private final IntegerProperty chosenLane = new SimpleIntegerProperty();
    private final ObjectProperty<Notice> notice = new SimpleObjectProperty<>(Notice.NONE);
    private final StallEditor stalls;

    /** What this pass runs: the document, with the values that the sliders had earlier in the pass. */
    private @Nullable Experiment pass;

    private final GameSource game;
    private final ScreenSource screen;
    private OptionalDouble pendingSeek = OptionalDouble.empty();

    public Session(Experiment first, Threads threads) {
        this.threads = threads;
        document = new Document(first);
        pass = first;
        prepared = new ReadOnlyObjectWrapper<>(PreparedRun.of(Run.of(first)));
        playback = new Playback(prepared, () -> runPass(document.get()));
        recompute = new LatestJob(threads);
        stalls = new StallEditor(this);
        game = new GameSource(this);
        screen = new ScreenSource(this);
    }

    /** One frame of the window, this many seconds long, has passed. */
    public void pulse(double seconds) {
        if (screen.running().get()) {
            screen.frame(seconds);
        } else {
            playback.advance(Math.min(LONGEST_TICK, seconds));
        }
    }

    /** Whether the run on show is still being made. */
    public boolean isLive() {
        return game.running().get() || screen.running().get();
    }

    /** Ends a game or a recording, and keeps what it made. */
    public void stopLive() {
        game.stop();
        screen.stop();
    }

    public ScreenSource screen() {
        return screen;
    }

    /** Moves the playhead once the run being computed is on show. */
    public void seekWhenReady(double seconds) {
        pendingSeek = recompute.isBusy() ? OptionalDouble.of(seconds) : OptionalDouble.empty();
        playback.seek(seconds);
    }

    /** Shows a run that is still being made, until the next edit or pass. */
    void showLive(Run run) {
        recompute.cancel();
        pass = null;
        notice.set(Notice.NONE);
        prepared.set(PreparedRun.of(run));
    }

    public GameSource game() {
        return game;
    }

    /** Replaces the document and plays it from the start. */
    public void open(Experiment experiment, @Nullable Path file) {
        stopLive();
        chosenLane.set(0);
        stalls.chosen().set(-1);
        notice.set(Notice.NONE);
        document.open(experiment, file);
        playback.restart();
        begin();
    }

    /** Plays a run that was just opened. With reduced motion, shows its end instead: whole trails and final numbers. */
    public void begin() {
        playback.playing().set(!playback.reducedMotion().get());
        if (playback.reducedMotion().get()) {
            seekWhenReady(Double.MAX_VALUE);
        }
    }

    public void edit(UnaryOperator<Experiment> change) {
        edit(change, null);
    }

    /** Edits that share a gesture are one step of undo. */
    public void edit(UnaryOperator<Experiment> change, @Nullable Object gesture) {
        game.stop();
        attempt(() -> {
            Experiment next = change.apply(document.get());
            if (screen.running().get()
                    && !next.top().get(Keys.PACING).equals(document.get().top().get(Keys.PACING))) {
                // Stopping puts the recorded frames into the document, so the change is made again on that.
                screen.stop();
                next = change.apply(document.get());
            }
            RuleEdits.checkFit(document.get(), next);
            chosenLane.set(Math.min(chosenLane.get(), next.lanes().size() - 1));
            document.change(next, gesture);
            boolean underWay = playback.playing().get() && playback.now() > 0;
            notice.set(Notice.NONE);
            runPass(underWay && pass != null ? Splice.of(pass, next, playback.now()) : next);
        });
    }

    public void undo() {
        game.stop();
        document.undo();
        showDocument();
    }

    public void redo() {
        game.stop();
        document.redo();
        showDocument();
    }

    /** Goes back to the experiment as it was opened or last saved. This can be undone. */
    public void reset() {
        game.stop();
        document.change(document.saved(), null);
        showDocument();
        playback.restart();
    }

    private void showDocument() {
        chosenLane.set(laneIndex());
        stalls.chosen().set(-1);
        notice.set(Notice.NONE);
        runPass(document.get());
    }

    private void runPass(Experiment experiment) {
        if (game.running().get()) {
            game.stop();
        } else if (screen.running().get()) {
            attempt(() -> screen.feed(experiment));
        } else if (!experiment.equals(pass)) {
            pass = experiment;
            recompute.start(progress -> PreparedRun.of(Run.of(experiment, progress)), this::show, this::report);
        }
    }

    private void show(PreparedRun result) {
        prepared.set(result);
        pendingSeek.ifPresent(playback::seek);
        pendingSeek = OptionalDouble.empty();
        if (playback.atEnd()) {
            playback.seek(playback.duration());
        }
    }

    /** Runs an action, and shows its error if the user's input is at fault. Says whether it succeeded. */
    public boolean attempt(Runnable action) {
        try {
            action.run();
            return true;
        } catch (InputError error) {
            report(error);
            return false;
        }
    }

    public void report(InputError error) {
        notice.set(new Notice(error, true));
    }

    public void tell(String key, Object... arguments) {
        notice.set(new Notice(Message.of(key, arguments), false));
    }

    public Experiment experiment() {
        return document.get();
    }

    /** The chosen lane's place in the document. */
    public int laneIndex() {
        return Math.min(chosenLane.get(), experiment().lanes().size() - 1);
    }

    /** The chosen lane's track, which the timeline and the frame keys follow. */
    public LaneTrack track() {
        List<LaneTrack> tracks = prepared.get().tracks();
        return tracks.get(Math.min(chosenLane.get(), tracks.size() - 1));
    }

    public Document document() {
        return document;
    }

    public Playback playback() {
        return playback;
    }

    public StallEditor stalls() {
        return stalls;
    }

    public Threads threads() {
        return threads;
    }

    public LatestJob recompute() {
        return recompute;
    }

    public ReadOnlyObjectProperty<PreparedRun> prepared() {
        return prepared.getReadOnlyProperty();
    }

    public IntegerProperty chosenLane() {
        return chosenLane;
    }

    public ObjectProperty<Notice> notice() {
        return notice;
    }
}
