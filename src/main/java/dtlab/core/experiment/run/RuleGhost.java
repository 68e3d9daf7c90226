package dtlab.core.experiment.run;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.math.CompensatedSum;
import dtlab.core.math.Instants;
import dtlab.core.scene.Slot;
import dtlab.core.script.Program;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.core.time.Schedule;
import java.util.*;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The ghost of a lane that has nothing but its rule: the same rule at the design rate, which is what its author saw.
 * At a high design rate it has far more frames than the lane, so it keeps only checkpoints and replays from them.
 */
final class RuleGhost implements Ghost {
    private static final int LEAST_STRIDE = 128;
    private static final int SHOWN = Slot.WATCHED + 1;

    private static final class Checkpoint {
        final double[] state;
        final CompensatedSum time = new CompensatedSum();

        Checkpoint(double[] state) {
            this.state = state;
        }

        Checkpoint copy() {
            var copy = new Checkpoint(state.clone());
            copy.time.set(time);
            return copy;
        }
    }

    private final Program program;
    private final int watched;
    private final Schedule timeScale;
    private final double fps;
    private final int stride;
    private final List<Checkpoint> checkpoints = new ArrayList<>();

    /** The last frame that there is: one past the duration, or the last before the rule diverged. */
    private int last;

    private Checkpoint now;
    private int frame;

    /** What was shown after the latest frames, which saves a replay when a reader goes back a little. */
    private final double[] recent = new double[LEAST_STRIDE * SHOWN];

    /** The first frame of those up to {@link #frame} that were stepped through since the last jump to a checkpoint. */
    private int recentFrom = Integer.MAX_VALUE;

    RuleGhost(LaneSetup setup, double duration) {
        program = setup.program(setup.get(Keys.RULE));
        watched = program.slot(setup.watched());
        timeScale = setup.get(Keys.TIME_SCALE);
        fps = setup.get(Keys.DESIGN_FPS);
        last = frameAt(duration) + 1;
        now = new Checkpoint(program.start());
        stride = Math.max(LEAST_STRIDE, 8 * now.state.length);
        checkpoints.add(now.copy());
    }

    private int frameAt(double seconds) {
        return (int) (seconds * fps * (1 + Instants.SLACK));
    }

    @Override
    public synchronized double[] at(Recording lane, double realSeconds) {
        int ended = frameAt(realSeconds);
        double[] from = shownAfter(ended);
        double[] to = shownAfter(ended + 1);
        double share = Math.max(0, Math.min(1, (realSeconds - ended / fps) * fps));
        return IntStream.range(0, from.length)
                .mapToDouble(slot -> from[slot] * (1 - share) + to[slot] * share)
                .toArray();
    }

    private double[] shownAfter(int asked) {
        int wanted = Math.min(asked, last);
        int nearest = Math.min(wanted / stride, checkpoints.size() - 1);
        if (wanted < Math.max(recentFrom, frame - LEAST_STRIDE + 1) || nearest * stride > frame) {
            now = checkpoints.get(nearest).copy();
            frame = nearest * stride;
            recentFrom = frame;
            remember();
        }
        while (frame < wanted) {
            if (!step()) {
                last = frame - 1;
                return shownAfter(last);
            }
        }
        int start = wanted % LEAST_STRIDE * SHOWN;
        return Arrays.copyOfRange(recent, start, start + SHOWN);
    }

    /** Says whether the state is still finite. */
    private boolean step() {
        double dt = 1 / fps * timeScale.at(frame++ / fps);
        program.step(now.state, dt, now.time.value());
        now.time.add(dt);
        remember();
        for (double value : now.state) {
            if (!Double.isFinite(value)) {
                return false;
            }
        }
        if (frame == checkpoints.size() * stride) {
            checkpoints.add(now.copy());
        }
        return true;
    }

    private void remember() {
        int start = frame % LEAST_STRIDE * SHOWN;
        System.arraycopy(now.state, 0, recent, start, Slot.WATCHED);
        recent[start + Slot.WATCHED] = now.state[watched];
    }

    @Override
    public Text caveat(Recording lane) {
        return Message.of("draw.ghost.design", fps);
    }
}
