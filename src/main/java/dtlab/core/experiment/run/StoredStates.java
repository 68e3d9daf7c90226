package dtlab.core.experiment.run;

import dtlab.core.math.ChunkedTable;
import java.util.Arrays;

/** The state after every frame, for a lane that cannot be replayed. */
final class StoredStates {
    private final FrameTiming timing;
    private final ChunkedTable table;
    private final double[] earlier;

    StoredStates(double[] start, FrameTiming timing) {
        this.timing = timing;
        earlier = start.clone();
        table = new ChunkedTable(start.length + 1);
        add(start, 0);
    }

    void add(double[] state, long steps) {
        for (int slot = 0; slot < state.length; slot++) {
            table.set(slot, state[slot]);
        }
        table.set(state.length, (double) steps);
        table.endRow();
    }

    /** In an array that the next call changes. */
    double[] stateAfter(int frame) {
        for (int slot = 0; slot < earlier.length; slot++) {
            earlier[slot] = table.get(slot, frame);
        }
        return earlier;
    }

    long stepsBy(int frame) {
        return (long) table.get(earlier.length, frame);
    }

    /** Only whole frames are stored, so the change shows with the frame's last step. */
    double[] afterSteps(int frame, int slot, int[] counts) {
        return Arrays.stream(counts)
                .mapToDouble(count -> table.get(slot, count < timing.steps(frame) ? frame - 1 : frame))
                .toArray();
    }
}
