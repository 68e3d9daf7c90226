package dtlab.core.experiment.run;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.KeyPress;
import dtlab.core.experiment.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A run that is made while it is watched: frames are simulated as real time passes, with the keys as they are pressed. */
public final class LiveRun {
    private final Run run;
    private final Map<KeyPress.Button, Long> downSinceMillis = new EnumMap<>(KeyPress.Button.class);
    private final List<KeyPress> presses = new ArrayList<>();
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

    /** Presses are timed at the next whole millisecond, which no simulated frame has reached, so a replay agrees. */
    private long nowMillis() {
        return (long) Math.ceil(now * 1000);
    }

    public void press(KeyPress.Button button) {
        if (downSinceMillis.putIfAbsent(button, nowMillis()) == null) {
            run.keyboard().down(button, nowMillis() / 1000.0);
        }
    }

    public void release(KeyPress.Button button) {
        Long since = downSinceMillis.remove(button);
        if (since != null) {
            var press = new KeyPress(since / 1000.0, button, (nowMillis() - since) / 1000.0);
            presses.add(press);
            run.keyboard().up(press);
        }
    }

    /** Lets go of every key, and gives all the presses in order. */
    public List<KeyPress> finish() {
        Arrays.stream(KeyPress.Button.values()).forEach(this::release);
        return presses.stream().sorted(Comparator.comparingDouble(KeyPress::at)).toList();
    }
}
