package dtlab.core.check;

import dtlab.core.math.CompensatedSum;
import dtlab.core.script.Program;
import java.util.Arrays;

/** One run of a program: the watched variables after every frame. It is run again for each seed. */
final class RunTrace {
    private static final int FRAMES_PER_REPORT = 4096;

    final FrameSchedule schedule;

    /** By variable and frame; frame 0 is the start. NaN once the run has diverged. */
    final double[][] values;

    /** The whole state at the end. */
    double[] state = {};

    /** The frame in which some variable became infinite or NaN, or 0. */
    int divergedAt;

    /** Whether a watched variable has ever left its starting value, under any seed. */
    boolean moved;

    private final PlannedRun.Steps[] handlers;
    private final int[] slots;

    RunTrace(PlannedRun run, int[] slots) {
        schedule = run.schedule();
        handlers = run.handlers().toArray(new PlannedRun.Steps[0]);
        this.slots = slots;
        values = new double[slots.length][schedule.frames() + 1];
    }

    /** {@code heartbeat} is called now and then, so that a long run can be cancelled. */
    void run(Program program, Runnable heartbeat) {
        state = program.start();
        divergedAt = 0;
        record(0);
        // Each callback has its own game time, as an engine's fixed time and frame time are separate.
        var times = new CompensatedSum[handlers.length];
        for (int handler = 0; handler < times.length; handler++) {
            times[handler] = new CompensatedSum();
        }
        for (int frame = 1; frame <= schedule.frames(); frame++) {
            for (int handler = 0; handler < handlers.length; handler++) {
                PlannedRun.Steps steps = handlers[handler];
                CompensatedSum time = times[handler];
                for (int step = steps.takenBy(frame - 1), end = steps.takenBy(frame); step < end; step++) {
                    double dt = steps.size(step);
                    program.run(handler, state, dt, time.value());
                    time.add(dt);
                }
            }
            if (!record(frame)) {
                divergedAt = frame;
                for (double[] row : values) {
                    Arrays.fill(row, frame, row.length, Double.NaN);
                }
                return;
            }
            if (frame % FRAMES_PER_REPORT == 0) {
                heartbeat.run();
            }
        }
    }

    /** Says whether the state is still finite. */
    private boolean record(int frame) {
        for (int i = 0; i < slots.length; i++) {
            double[] row = values[i];
            row[frame] = state[slots[i]];
            if (!moved) {
                moved = row[frame] != row[0];
            }
        }
        for (double value : state) {
            if (!Double.isFinite(value)) {
                return false;
            }
        }
        return true;
    }
}
