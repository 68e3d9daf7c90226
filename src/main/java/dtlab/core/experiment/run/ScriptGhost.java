package dtlab.core.experiment.run;

import dtlab.core.experiment.Lane;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.math.Instants;
import dtlab.core.scene.Slot;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.core.time.Pacing;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ghost of a script: the same script on steady frames at the design rate, which is what its author saw. */
final class ScriptGhost implements Ghost {
    /** The settings of a lane that its ghost shares. All others are about a machine. */
    private static final List<Key<?>> SHARED =
            List.of(Keys.SCRIPT, Keys.WATCH, Keys.SEED, Keys.PARAMS, Keys.TIME_SCALE);

    private final LaneSetup setup;
    private final Keyboard keyboard;
    private final double fps;
    private @Nullable Recording design;

    /** {@code setup} is from {@link #setupFor}. */
    ScriptGhost(LaneSetup setup, Keyboard keyboard) {
        this.setup = setup;
        this.keyboard = keyboard;
        fps = Math.min(
                setup.get(Keys.DESIGN_FPS),
                setup.script().map(script -> script.firstFrames().frameCap()).orElse(Double.POSITIVE_INFINITY));
    }

    /** Lanes with equal results can share a ghost. */
    static LaneSetup setupFor(LaneSetup lane) {
        var values = new HashMap<>(lane.settings().values());
        values.keySet().retainAll(SHARED);
        double fps = lane.get(Keys.DESIGN_FPS);
        Settings settings = new Settings(values).with(Keys.DESIGN_FPS, fps).with(Keys.PACING, Pacing.Rate.of(fps));
        if (lane.engine().isPresent()) {
            settings = settings.with(Keys.LOOP, lane.loop())
                    .with(Keys.CALLBACK, lane.get(Keys.CALLBACK))
                    .with(Keys.ENGINE, lane.get(Keys.ENGINE));
        } else {
            settings = settings.with(Keys.LOOP, Loops.DEFAULT);
        }
        return new LaneSetup(lane.scene(), settings);
    }

    double fps() {
        return fps;
    }

    /** The whole state, in the lane's own slots. It is made only as far as it is looked at. */
    @Override
    public synchronized double[] at(Recording lane, double realSeconds) {
        if (design == null) {
            design = new Recording(Lane.of("ghost", setup.settings()), setup, WorldHistory.NONE, keyboard, this);
        }
        // The next frame has begun by then, so even in a game being played its keys are known.
        design.runUntil(realSeconds + 1 / fps);
        int frame = design.frameAt(realSeconds);
        double[] state = design.state(frame);
        if (frame < design.frames() && !Instants.reached(design.timing().end(frame), realSeconds)) {
            double share =
                    (realSeconds - design.timing().end(frame)) / design.timing().length(frame + 1);
            double[] next = design.state(frame + 1);
            for (int slot = 0; slot < state.length; slot++) {
                state[slot] += (next[slot] - state[slot]) * share;
            }
        }
        if (setup.watches()) {
            state[Slot.WATCHED] = state[design.slotOf(setup.watched())];
        }
        return state;
    }

    @Override
    public Text caveat(Recording lane) {
        return Message.of("draw.ghost.design", fps);
    }
}
