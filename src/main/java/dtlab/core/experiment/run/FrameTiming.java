package dtlab.core.experiment.run;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Limits;
import dtlab.core.loop.Callback;
import dtlab.core.loop.FramePlan;
import dtlab.core.loop.FramePlanner;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.engine.Engine;
import dtlab.core.loop.listing.FrameNumbers;
import dtlab.core.math.ChunkedTable;
import dtlab.core.math.CompensatedSum;
import dtlab.core.math.Instants;
import dtlab.core.time.Schedule;
import java.util.Optional;

/**
 * One lane's frames and the steps that each one takes: frames, clock, clamp, time scale and loop. None of this depends
 * on the scene, so a run's size is known before any step is taken. Frames count from 1; frame 0 is the start.
 */
public final class FrameTiming {
    // The table's columns. The last three are there only for an engine.
    private static final int END = 0;
    private static final int RAW = 1;
    private static final int DT = 2;
    private static final int COUNT = 3;
    private static final int STEP = 4;
    private static final int LAST_STEP = 5;
    private static final int ALPHA = 6;
    private static final int GHOST_TIME = 7;
    private static final int ADDED = 8;
    private static final int PERIOD = 9;
    private static final int OWED = 10;

    private final FramePlanner planner;
    private final Schedule scales;
    private final LoopKind kind;
    private final boolean stepsOncePerFrame;
    private final boolean engineSteps;

    private final CompensatedSum ghostTime = new CompensatedSum();

    private final ChunkedTable table;
    private int frames;
    private long totalSteps;

    FrameTiming(LaneSetup setup) {
        planner = setup.planner();
        scales = setup.get(Keys.TIME_SCALE);
        kind = setup.loop();
        stepsOncePerFrame = setup.engine()
                .filter(choice -> choice.callback() == Callback.UPDATE)
                .isPresent();
        engineSteps = kind instanceof Engine && !stepsOncePerFrame;
        table = new ChunkedTable(kind instanceof Engine ? OWED + 1 : ADDED);

        record();
    }

    /** Plans one more frame, unless it would end after {@code until}. */
    boolean next(double until) {
        if (!planner.next(until)) {
            return false;
        }
        FramePlan plan = planner.plan();
        ghostTime.add(planner.length() * kind.intendedSpeed(plan.timeScale()));
        frames++;
        totalSteps += Math.min(plan.steps(), Limits.STEPS + 1);
        record();
        return true;
    }

    private void record() {
        FramePlan plan = planner.plan();
        table.set(END, planner.end());
        table.set(RAW, plan.raw());
        table.set(DT, plan.dt());
        table.set(COUNT, (double) plan.steps());
        table.set(STEP, plan.step());
        table.set(LAST_STEP, plan.lastStep());
        table.set(ALPHA, plan.alpha());
        table.set(GHOST_TIME, ghostTime.value());
        if (kind instanceof Engine) {
            table.set(ADDED, plan.added());
            table.set(PERIOD, plan.period());
            table.set(OWED, plan.owed());
        }
        table.endRow();
    }

    public int frames() {
        return frames;
    }

    /** Whether the lane's frames end early, because its clock was set back and its engine has not run since. */
    public boolean isHeldByClock() {
        return planner.isHeldByClock();
    }

    long totalSteps() {
        return totalSteps;
    }

    /** Real time at a frame's end. */
    public double end(int frame) {
        return table.get(END, frame);
    }

    /** The real time that a frame took. */
    public double length(int frame) {
        return frame == 0 ? 0 : end(frame) - end(frame - 1);
    }

    public double rawDt(int frame) {
        return table.get(RAW, frame);
    }

    /** dt after the clamp and the time scale; NaN where the loop has none. */
    public double dt(int frame) {
        return table.get(DT, frame);
    }

    /** The time scale that was set when a frame began. */
    double timeScale(int frame) {
        return scales.at(end(frame - 1));
    }

    public int steps(int frame) {
        return (int) table.get(COUNT, frame);
    }

    public double step(int frame) {
        return table.get(STEP, frame);
    }

    /** The size of a frame's last step, which some loops make shorter than the others. */
    public double lastStep(int frame) {
        return table.get(LAST_STEP, frame);
    }

    /** Time still owed after a frame, in steps; NaN where the loop owes none. */
    public double alpha(int frame) {
        return table.get(ALPHA, frame);
    }

    /** An engine's accumulator over one frame, whichever callback moves the scene. Empty if it reports none. */
    Optional<FrameNumbers.Budget> accumulator(int frame) {
        return !(kind instanceof Engine) || frame == 0 || Double.isNaN(table.get(ADDED, frame))
                ? Optional.empty()
                : Optional.of(new FrameNumbers.Budget(
                        table.get(OWED, frame - 1),
                        table.get(ADDED, frame),
                        table.get(PERIOD, frame),
                        table.get(OWED, frame)));
    }

    /** Whether the lane moves in steps from an accumulator, and so has an alpha. */
    public boolean owes() {
        return !stepsOncePerFrame && !Double.isNaN(alpha(frames));
    }

    /** Whether the steps have a set size. Some engines have an accumulator for them but no alpha. */
    public boolean hasFixedSteps() {
        return owes() || (engineSteps && accumulator(frames).isPresent());
    }

    /** The game time that ought to have passed by a frame's end: real time x time scale, unclamped. */
    public double ghostTime(int frame) {
        return table.get(GHOST_TIME, frame);
    }

    /** The {@link #ghostTime} at any real time, also within a frame. */
    public double ghostTimeAt(double seconds) {
        int frame = frameAt(seconds);
        return ghostTime(frame) + Math.max(0, seconds - end(frame)) * kind.intendedSpeed(scales.at(end(frame)));
    }

    /** The last frame that has ended by a real time. */
    public int frameAt(double seconds) {
        int low = 0;
        int high = frames;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (Instants.reached(seconds, end(middle))) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
