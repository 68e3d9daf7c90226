package dtlab.core.experiment.run;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.KeyPress;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.settings.InputMode;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.script.play.KeyHold;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * A run that is made while it is watched: frames are simulated as real time passes, with the keys as they are pressed.
 *
 * <p>A press is given the earliest time that no lane has yet read the keys at. The next look at the keys then sees it,
 * and so does the same look in a replay.
 */
public final class LiveRun {
    private static final double MILLIS = 1e3;
    private static final double MICROS = 1e6;

    private final Map<KeyPress.Button, KeyPress> down = new EnumMap<>(KeyPress.Button.class);
    private final List<KeyPress> presses = new ArrayList<>();
    private final List<WorldHistory.Earlier> earlier = new ArrayList<>();
    private Run run;
    private double now;

    /** It lasts at most the experiment's duration. Keys may be pressed only if the experiment has no inputs. */
    public LiveRun(Experiment experiment) {
        run = new Run(experiment);
    }

    public Run run() {
        return run;
    }

    public void advanceTo(double seconds) {
        now = Math.max(now, Math.min(seconds, run.duration()));
        run.advance(now, Progress.NONE);
    }

    public double now() {
        return now;
    }

    /**
     * Goes on with other params from now, in a new {@link #run}, which has no frames until {@link #advanceTo}. The experiment must have the same lanes, the same
     * frames so far, and worlds that start in the same state.
     */
    public void continueAs(Experiment experiment) {
        earlier.add(new WorldHistory.Earlier(run.experiment(), now));
        run = new Run(experiment, List.copyOf(earlier), run);
    }

    /** The next whole millisecond, which no frame has passed. */
    private double pressTime() {
        return Math.ceil(now * MILLIS) / MILLIS;
    }

    private boolean readsByGameTime() {
        return run.lanes().stream().anyMatch(lane -> lane.setup().get(Keys.INPUT) == InputMode.STEP);
    }

    /** Just after the latest step of any lane began, whatever the time scale has been. */
    private double pressGameTime() {
        double latest =
                run.lanes().stream().mapToDouble(Recording::latestKeyRead).max().orElseThrow();
        return latest < 0 ? 0 : (Math.rint(latest * MICROS) + 1) / MICROS;
    }

    public void press(KeyPress.Button button) {
        if (!down.containsKey(button)) {
            var press = new KeyPress(pressTime(), button, 0, readsByGameTime() ? pressGameTime() : pressTime(), 0);
            down.put(button, press);
            run.keyboard().down(press);
        }
    }

    public void release(KeyPress.Button button) {
        KeyPress begun = down.remove(button);
        if (begun != null) {
            double length = Math.rint((pressTime() - begun.at()) * MILLIS) / MILLIS;
            double gameLength =
                    readsByGameTime() ? Math.rint((pressGameTime() - begun.gameAt()) * MICROS) / MICROS : length;
            var press = new KeyPress(begun.at(), button, length, begun.gameAt(), gameLength);
            presses.add(press);
            run.keyboard().up(press);
        }
    }

    /** Presses or releases a key of a script, by the script's name for it. */
    public void hold(String key, boolean isDown) {
        List<KeyHold> holds = run.keyboard().named();
        if (!isDown) {
            holds.replaceAll(hold -> hold.key().equals(key) ? released(hold) : hold);
        } else if (holds.stream().noneMatch(hold -> hold.key().equals(key) && Double.isInfinite(hold.until()))) {
            holds.add(new KeyHold(key, pressTime(), Double.POSITIVE_INFINITY));
        }
    }

    private KeyHold released(KeyHold hold) {
        return new KeyHold(hold.key(), hold.from(), Math.min(hold.until(), pressTime()));
    }

    /** The presses of a script's keys so far, in order, with every key let go. */
    public List<KeyHold> holds() {
        return run.keyboard().named().stream().map(this::released).toList();
    }

    /** Lets go of every key, and gives all the presses in order. */
    public List<KeyPress> finish() {
        Arrays.stream(KeyPress.Button.values()).forEach(this::release);
        return presses.stream().sorted(Comparator.comparingDouble(KeyPress::at)).toList();
    }
}
