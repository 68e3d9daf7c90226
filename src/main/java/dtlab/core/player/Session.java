package dtlab.core.player;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.PreparedRun;
import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.cost.RunCost;
import dtlab.core.experiment.run.Run;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Scheduler;
import dtlab.core.player.state.Value;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a front end shows: a document, its run, and the playhead in it. Every edit goes through here. */
public final class Session {
    private final Scheduler scheduler;
    private final Document document;
    private final Playback playback;

    private final Value<PreparedRun> prepared;
    private final Value<Integer> chosenLane = new Value<>(0);
    private final Value<Notice> notice = new Value<>(Notice.NONE);
    private final Value<Boolean> inLesson = new Value<>(false);
    private final Value<Optional<Experiment>> requested = new Value<>(Optional.empty());
    private final StallEditor stalls;
    private final LaneDisplay display;

    private final ComputedSource computed;
    private final GameSource game;
    private final ScreenSource screen;
    private final Value<RunSource> source;
    private final List<Runnable> pulseListeners = new ArrayList<>();

    public Session(Experiment first, Scheduler scheduler) {
        this.scheduler = scheduler;
        document = new Document(first);
        prepared = new Value<>(PreparedRun.of(Run.of(first)));
        computed = new ComputedSource(this, first);
        source = new Value<>(computed);
        playback = new Playback(prepared, () -> source.get().run(document.get()));
        stalls = new StallEditor(this);
        display = new LaneDisplay(this);
        game = new GameSource(this);
        screen = new ScreenSource(this);
    }

    /** One frame of the front end, this many seconds long, has passed. */
    public void pulse(double seconds) {
        if (playback.held().get() && playback.playing().get()) {
            tell("course.chooseFirst");
        }
        source().pulse(seconds);
        pulseListeners.forEach(Runnable::run);
    }

    /** The listener runs after each pulse. A front end pulses while it plays, and once after any change. */
    public void afterPulse(Runnable listener) {
        pulseListeners.add(listener);
    }

    /** Whether the run on show is still being made. */
    public boolean isLive() {
        return source().isLive();
    }

    /** Ends a game or a recording, and keeps what it made. */
    public void stopLive() {
        source().stop();
    }

    RunSource source() {
        return source.get();
    }

    Observable<Boolean> inCharge(RunSource candidate) {
        return source.map(candidate::equals);
    }

    public ScreenSource screen() {
        return screen;
    }

    /** Computes this run and later ones in another way. The document stays as it is. */
    public void makeRunsWith(RunMaker maker) {
        computed.makeWith(maker);
    }

    /** Moves the playhead once the run being computed is on show. */
    public void seekWhenReady(double seconds) {
        computed.seekWhenReady(seconds);
    }

    /** Tells the listener once no run is being computed, and why the last one failed if it did. Listeners take turns. */
    public void whenSettled(Consumer<Optional<InputError>> listener) {
        computed.whenSettled(listener, false);
    }

    /** The same, for a listener that may yet undo what the others would see. */
    void beforeOthersWhenSettled(Consumer<Optional<InputError>> listener) {
        computed.whenSettled(listener, true);
    }

    /** Puts a live source in charge, and shows the run that it is making. */
    void showLive(RunSource live, Run run) {
        computed.forget();
        notice.set(Notice.NONE);
        show(PreparedRun.of(run));
        source.set(live);
        computed.tellWaiting();
    }

    void endLive() {
        source.set(computed);
    }

    void show(PreparedRun run) {
        prepared.set(run);
        computed.settle();
    }

    public GameSource game() {
        return game;
    }

    /** Replaces the document and plays it from the start. */
    public void open(Experiment experiment, @Nullable DocumentLocation location) {
        stopLive();
        chosenLane.set(0);
        stalls.chosen().set(-1);
        notice.set(Notice.NONE);
        display.reset();
        computed.opened(experiment);
        document.open(experiment, location);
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
        attempt(() -> {
            Experiment next = change.apply(document.get());
            if (!source().canFollow(document.get(), next)) {
                // Stopping changes the document, so the edit is made again on that.
                stopLive();
                next = change.apply(document.get());
            }
            RuleEdits.checkFit(document.get(), next);
            chosenLane.set(Math.min(chosenLane.get(), next.lanes().size() - 1));
            document.change(next, gesture);
            notice.set(Notice.NONE);
            source().edited(next);
        });
    }

    public void undo() {
        source().beforeUndo();
        document.undo();
        showDocument();
    }

    public void redo() {
        source().beforeUndo();
        document.redo();
        showDocument();
    }

    /** Goes back to the experiment as it was opened or last saved. This can be undone. */
    public void reset() {
        replace(document.saved());
        playback.restart();
    }

    /** Changes the document as one step of undo. Unlike an edit, this counts for the whole of the pass that is playing. */
    void replace(Experiment next) {
        source().beforeUndo();
        document.change(next, null);
        showDocument();
    }

    private void showDocument() {
        chosenLane.set(laneIndex());
        stalls.chosen().set(-1);
        notice.set(Notice.NONE);
        source().run(document.get());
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

    public LaneDisplay display() {
        return display;
    }

    public Observable<RunStatus> status() {
        return computed.status();
    }

    /** What stands in for the lanes while they are not ready. */
    public Text statusWords() {
        return status().get().words(estimate().get());
    }

    /** What the latest run that was found too long would cost. */
    public Observable<Cost> estimate() {
        return computed.estimate();
    }

    /** Runs the document as it stands, however long that takes. */
    public void runOnRequest() {
        requested.set(Optional.of(experiment()));
        playback.restart();
        begin();
    }

    /** The experiment that was last asked for with {@link #runOnRequest}. */
    public Observable<Optional<Experiment>> requested() {
        return requested;
    }

    /** The work of showing an experiment in this front end. It may be asked for on any thread. */
    public Cost costOf(Experiment experiment) {
        return new RunCost()
                .drawn(experiment, experiment.presentation().plots())
                .times(scheduler.slowness());
    }

    /** Gives up a long computation. {@link Playback#restart} starts it again. */
    public void cancelRun() {
        computed.cancel();
    }

    public StallEditor stalls() {
        return stalls;
    }

    public Scheduler scheduler() {
        return scheduler;
    }

    /** The job that computes the document's run. */
    public Job recompute() {
        return computed.job();
    }

    public Observable<PreparedRun> prepared() {
        return prepared;
    }

    /** Whether a lesson has set the experiment up. */
    public Value<Boolean> inLesson() {
        return inLesson;
    }

    /** A covered lane cannot be chosen: the choice then stays where it was. */
    public Value<Integer> chosenLane() {
        return chosenLane;
    }

    public Value<Notice> notice() {
        return notice;
    }
}
