package dtlab.core.player;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.KeyPress;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.run.LiveRun;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.script.play.KeyHold;
import dtlab.core.time.Pacing;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets the user play a scene from the keyboard, in all lanes at once, and keeps the presses as the experiment's inputs.
 * A change of frame rate, clamp, time scale or params takes effect from the playhead; any other change ends the game.
 */
public final class GameSource implements RunSource {
    private static final double LONGEST_SECONDS = 240;

    private final Session session;
    private final Value<Set<KeyPress.Button>> held = new Value<>(Set.of());

    private final Value<Set<String>> heldKeys = new Value<>(Set.of());
    private @Nullable LiveRun live;

    GameSource(Session session) {
        this.session = session;
        session.playback().playhead().onChange((was, now) -> follow(now));
    }

    /** The names of the keys that the document's scene reads; none if it is no game. */
    public List<String> keys() {
        return session.experiment().setup(0).world().keys();
    }

    /** For each key that the scripts on show read, the key of the keyboard that presses it. */
    public Map<String, String> scriptKeys() {
        return ScriptKeys.bind(session.prepared().get().tracks().stream()
                .flatMap(track -> track.study().stream())
                .flatMap(study -> study.showcase().keys().stream())
                .distinct()
                .toList());
    }

    public void toggle() {
        if (live != null) {
            stop();
        } else if ((!keys().isEmpty()
                        || (session.experiment().isScripted() && !scriptKeys().isEmpty()))
                && !session.playback().held().get()) {
            session.stopLive();
            session.attempt(this::start);
        }
    }

    /** Starts the game again at once, and forgets the attempt so far. Keys that are down stay down. */
    public void retry() {
        if (live != null) {
            orStop(this::start);
        }
    }

    private void start() {
        var run = new LiveRun(playable(session.experiment()));
        live = null;
        session.playback().seek(0);
        live = run;
        held.get().forEach(run::press);
        scriptKeys().forEach((name, key) -> run.hold(name, heldKeys.get().contains(key)));
        session.showLive(this, run.run());
        session.playback().playing().set(true);
    }

    private static Experiment playable(Experiment experiment) {
        return RuleEdits.withScripts(experiment, script -> script.withKeys(List.of()))
                .withInputs(List.of())
                .withDuration(LONGEST_SECONDS);
    }

    private void orStop(Runnable action) {
        if (!session.attempt(action)) {
            stop();
        }
    }

    @Override
    public void pulse(double seconds) {
        session.playback().pulse(seconds);
    }

    /** Going back to the start of the timeline ends the game, and replays it. */
    @Override
    public void run(Experiment experiment) {
        stop();
    }

    @Override
    public void beforeUndo() {
        stop();
    }

    @Override
    public boolean canFollow(Experiment before, Experiment after) {
        return fixedPart(before).equals(fixedPart(after));
    }

    /** An experiment without all that may change while it is played. */
    private static Experiment fixedPart(Experiment experiment) {
        return experiment
                .withPresentation(Presentation.PLAIN)
                .withTop(fixedPart(experiment.top()))
                .withLanes(experiment.lanes().stream()
                        .map(lane -> Lane.of(lane.id(), fixedPart(lane.own())))
                        .toList());
    }

    private static Settings fixedPart(Settings settings) {
        return settings.without(Keys.PACING)
                .without(Keys.CLAMP)
                .without(Keys.TIME_SCALE)
                .without(Keys.PARAMS);
    }

    @Override
    public void edited(Experiment experiment) {
        LiveRun run = live;
        if (run == null) {
            return;
        }
        Experiment played = run.run().experiment();
        if (IntStream.range(0, played.lanes().size()).allMatch(i -> canGoOn(played.setup(i), experiment.setup(i)))) {
            orStop(() -> {
                run.continueAs(Splice.of(played, playable(experiment), run.now()));
                // It is made ready to paint while it has no frames, so that nothing looks ahead to keys not yet
                // pressed.
                session.showLive(this, run.run());
                run.advanceTo(run.now());
            });
        } else {
            retry();
        }
    }

    /** A list of frames cannot be spliced, a rule is compiled with its params, and another start is another game. */
    private static boolean canGoOn(LaneSetup was, LaneSetup now) {
        boolean frames = was.get(Keys.PACING).equals(now.get(Keys.PACING))
                || (was.get(Keys.PACING) instanceof Pacing.Rate && now.get(Keys.PACING) instanceof Pacing.Rate);
        boolean params = was.get(Keys.PARAMS).equals(now.get(Keys.PARAMS))
                || (!now.hasRule()
                        && Arrays.equals(was.world().start(), now.world().start()));
        return frames && params;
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
        if (live == null) {
            return;
        }
        var buttons = new HashSet<>(held.get());
        if (down) {
            live.press(button);
            buttons.add(button);
        } else {
            live.release(button);
            buttons.remove(button);
        }
        held.set(Set.copyOf(buttons));
    }

    /** Presses or releases a key of the keyboard for a script, and says whether the script reads it. */
    public boolean scriptKey(String key, boolean down) {
        LiveRun run = live;
        Map<String, String> bound = scriptKeys();
        if (run == null || !bound.containsValue(key)) {
            return false;
        }
        bound.forEach((name, boundTo) -> {
            if (boundTo.equals(key)) {
                run.hold(name, down);
            }
        });
        heldKeys.set(Stream.concat(heldKeys.get().stream(), Stream.of(key))
                .filter(each -> down || !each.equals(key))
                .collect(Collectors.toSet()));
        return true;
    }

    /** The keys of the keyboard that are down for a script. */
    public Observable<Set<String>> heldKeys() {
        return heldKeys;
    }

    public void releaseKeys() {
        held.get().forEach(button -> key(button, false));
        heldKeys.get().forEach(key -> scriptKey(key, false));
    }

    /** The buttons that are down. */
    public Observable<Set<KeyPress.Button>> held() {
        return held;
    }

    /** Ends the game and replays it. A game in which no key was pressed leaves the experiment as it was. */
    @Override
    public void stop() {
        LiveRun run = live;
        if (run != null) {
            live = null;
            held.set(Set.of());
            heldKeys.set(Set.of());
            session.endLive();
            List<KeyPress> presses = run.finish();
            List<KeyHold> holds = run.holds();
            double seconds = Math.max(0.1, Math.ceil(run.now() * 1000) / 1000);
            session.playback().seek(0);
            session.edit(experiment -> presses.isEmpty() && holds.isEmpty()
                    ? experiment
                    : RuleEdits.withScripts(experiment, script -> script.withKeys(holds))
                            .withInputs(presses)
                            .withDuration(seconds));
        }
    }

    public Observable<Boolean> running() {
        return session.inCharge(this);
    }
}
