package dtlab.core.experiment.run;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.experiment.settings.InputMode;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.loop.Callback;
import dtlab.core.math.CompensatedSum;
import dtlab.core.math.SplitMix64;
import dtlab.core.scene.Integrator;
import dtlab.core.scene.Slot;
import dtlab.core.scene.TimeStep;
import dtlab.core.scene.World;
import dtlab.core.script.LineTrace;
import dtlab.core.script.Program;
import dtlab.core.script.UpdateCode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the steps that a {@link FrameTiming} planned, and holds the state that they lead to. */
final class Simulation {
    /** Progress is reported when the step count has none of these bits set. */
    private static final long REPORT_MASK = (1 << 8) - 1;

    private final World newest;
    private final WorldHistory history;
    private final Integrator integrator;
    private final FrameTiming timing;
    private final double fixedVelocityDt;
    private final TimeStep step = new TimeStep();
    private final CompensatedSum gameTime = new CompensatedSum();

    /** See {@link LaneSetup#splitsCallbacks}. */
    private final boolean splitsCallbacks;

    /** The game time that per-frame callbacks see if they are split off. The steps' time lags it by up to a tick. */
    private final CompensatedSum frameTime = new CompensatedSum();

    private final double[] state;
    private final Keyboard keyboard;
    private final @Nullable UpdateCode program;
    private final @Nullable InputMode input;
    private World world;
    private double previousX;
    private double previousY;
    private double previousStart = -Double.MAX_VALUE;
    private double latestKeyRead = -Double.MAX_VALUE;
    private long steps;
    private long hash;

    Simulation(
            LaneSetup setup,
            World world,
            WorldHistory history,
            FrameTiming timing,
            Keyboard keyboard,
            @Nullable UpdateCode program) {
        this.program = program;
        this.keyboard = keyboard;
        input = world.keys().isEmpty() ? null : setup.get(Keys.INPUT);
        this.world = world;
        newest = world;
        this.history = history;
        this.timing = timing;
        splitsCallbacks = setup.splitsCallbacks();
        integrator = setup.get(Keys.INTEGRATOR);
        fixedVelocityDt = setup.acceleratesPerFrame() ? 1 / setup.get(Keys.DESIGN_FPS) : 0;
        state = program == null ? world.start() : program.start();
        previousX = state[Slot.X];
        previousY = state[Slot.Y];
    }

    /** Takes one frame's steps; false if the state stopped being finite. */
    boolean runFrame(int frame, Progress progress) {
        int count = timing.steps(frame);
        for (int i = 1; i <= count; i++) {
            prepare(frame, i < count ? timing.step(frame) : timing.lastStep(frame));
            move();
            if ((++steps & REPORT_MASK) == 0) {
                progress.report((double) steps / (double) timing.totalSteps());
            }
            if (!hashState()) {
                return false;
            }
        }
        if (splitsCallbacks && program instanceof Program rule) {
            prepareUpdate(frame);
            double x = state[Slot.X];
            double y = state[Slot.Y];
            rule.run(Callback.UPDATE, state, timing.dt(frame), frameTime.value());
            frameTime.add(timing.dt(frame));
            // A display interpolates only what the ticks moved.
            previousX += state[Slot.X] - x;
            previousY += state[Slot.Y] - y;
            return hashState();
        }
        return true;
    }

    /** A frame that has no tick still reads the keys for its per-frame callbacks. */
    private void prepareUpdate(int frame) {
        if (input == InputMode.FRAME) {
            readKeys(input, frame);
        }
    }

    private void prepare(int frame, double size) {
        step.set(gameTime.value(), size, fixedVelocityDt > 0 ? fixedVelocityDt : size);
        previousX = state[Slot.X];
        previousY = state[Slot.Y];
        if (input != null) {
            world = history.at(timing.end(frame), newest);
            readKeys(input, frame);
        }
    }

    private void move() {
        if (program == null) {
            world.control(state, step);
            integrator.advance(state, world, step.dt(), step.velocityDt());
        } else {
            runStep(program, state);
        }
        world.afterStep(state, step);
        gameTime.add(step.dt());
    }

    private void runStep(UpdateCode code, double[] on) {
        if (splitsCallbacks && code instanceof Program rule) {
            rule.run(Callback.FIXED, on, step.dt(), step.time());
        } else {
            code.step(on, step.dt(), step.time());
        }
    }

    /** Takes a frame's steps but the last, and then traces {@code code} in its place. This simulation cannot be stepped again afterwards. */
    List<LineTrace> trace(int frame, Program code) {
        for (int i = 1; i < timing.steps(frame); i++) {
            prepare(frame, timing.step(frame));
            move();
        }
        boolean stepped = timing.steps(frame) > 0;
        if (stepped) {
            prepare(frame, timing.lastStep(frame));
        } else if (splitsCallbacks) {
            prepareUpdate(frame);
        }
        double[] copy = code.blank();
        System.arraycopy(state, 0, copy, 0, state.length);
        return code.trace(traced -> {
            if (stepped) {
                runStep(traced, copy);
            }
            if (splitsCallbacks) {
                if (stepped) {
                    world.afterStep(copy, step);
                }
                traced.run(Callback.UPDATE, copy, timing.dt(frame), frameTime.value());
            }
        });
    }

    /** One slot after each of some rising counts of a frame's steps. This simulation cannot be stepped again afterwards. */
    double[] afterSteps(int frame, int slot, int[] counts) {
        double[] values = new double[counts.length];
        int taken = 0;
        for (int i = 0; i < counts.length; i++) {
            while (taken < counts[i]) {
                prepare(frame, ++taken < timing.steps(frame) ? timing.step(frame) : timing.lastStep(frame));
                move();
            }
            values[i] = state[slot];
        }
        return values;
    }

    private void readKeys(InputMode mode, int frame) {
        if (mode == InputMode.FRAME) {
            keyboard.read(state, mode, timing.end(frame - 1), timing.end(frame));
        } else {
            keyboard.read(state, mode, previousStart, step.time());
            previousStart = step.time();
            latestKeyRead = Math.max(latestKeyRead, previousStart);
        }
    }

    /** The latest game time at which a step has read the keys; negative if none has read them by game time. */
    double latestKeyRead() {
        return latestKeyRead;
    }

    /** Where a display puts the block's x or y after a frame. */
    double drawn(int slot, DisplayMode display, int frame) {
        return display.place(slot == Slot.X ? previousX : previousY, state[slot], timing.alpha(frame));
    }

    /** Folds the state into the hash, and says whether all of it is finite. */
    private boolean hashState() {
        long folded = hash;
        double zero = 0;
        for (double value : state) {
            // value * 0 is NaN exactly when value is not finite.
            folded = fold(folded, value);
            zero += value * 0;
        }
        if (zero != 0) {
            // The bits of a NaN differ between processors, so they stay out of the hash.
            return false;
        }
        hash = folded + 1;
        return true;
    }

    static long fold(long hash, double value) {
        // Adding 0.0 turns -0.0 into 0.0.
        return Long.rotateLeft((hash ^ Double.doubleToRawLongBits(value + 0.0)) * 0x9E3779B97F4A7C15L, 29);
    }

    /** Takes on the state of another simulation of the same lane. */
    void copyFrom(Simulation other) {
        System.arraycopy(other.state, 0, state, 0, state.length);
        gameTime.set(other.gameTime);
        frameTime.set(other.frameTime);
        previousX = other.previousX;
        previousY = other.previousY;
        previousStart = other.previousStart;
        latestKeyRead = other.latestKeyRead;
        steps = other.steps;
        hash = other.hash;
    }

    /** The live array; callers only read it. */
    double[] state() {
        return state;
    }

    double gameTime() {
        return gameTime.value();
    }

    long steps() {
        return steps;
    }

    long hash() {
        return SplitMix64.mix(hash);
    }
}
