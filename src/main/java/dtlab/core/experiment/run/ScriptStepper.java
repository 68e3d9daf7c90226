package dtlab.core.experiment.run;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Limits;
import dtlab.core.loop.Callback;
import dtlab.core.math.CompensatedSum;
import dtlab.core.math.SplitMix64;
import dtlab.core.scene.World;
import dtlab.core.script.LineTrace;
import dtlab.core.script.play.Playthrough;
import dtlab.core.script.vm.Interpreter;
import dtlab.core.text.InputError;
import dtlab.core.text.Numbers;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Plays an engine script on a lane's loop. A running script cannot be copied, so the variables that it shows are stored
 * for every frame.
 */
final class ScriptStepper implements Stepper {
    private final LaneScript script;
    private final FrameTiming timing;
    private final Keyboard keyboard;
    private final Playthrough play;
    private final ScriptVariables variables;

    /** Null where the loop's steps are the engine's ticks. Otherwise each step is one frame of the script. */
    private final @Nullable ExactTicks ticks;

    private final StoredStates stored;
    private final CompensatedSum gameTime = new CompensatedSum();
    private long steps;
    private long hash;

    ScriptStepper(LaneSetup setup, World world, FrameTiming timing, Keyboard keyboard) {
        script = setup.script().orElseThrow();
        this.timing = timing;
        this.keyboard = keyboard;
        try {
            play = new Playthrough(script.file(), script.staging().situation().withSeed(setup.get(Keys.SEED)));
        } catch (InputError error) {
            throw script.blamed(error);
        }
        variables = new ScriptVariables(setup, world, play);
        ticks = setup.engine()
                        .filter(choice -> choice.callback() == Callback.FIXED
                                && (choice.offers(Callback.UPDATE)
                                        || choice.engine().equals(script.loop())))
                        .isPresent()
                ? null
                : new ExactTicks(script.file().engine().tickSeconds());
        stored = new StoredStates(state(), timing);
    }

    @Override
    public boolean runFrame(int frame, Progress progress) {
        double before = gameTime.value();
        try {
            play(frame, progress);
        } catch (InputError error) {
            throw script.blamed(error);
        }
        if (!variables.read(gameTime.value() - before)) {
            return false;
        }
        steps += timing.steps(frame);
        for (double value : variables.values()) {
            hash = Simulation.fold(hash, Double.isNaN(value) ? 0 : value) + 1;
        }
        stored.add(state(), steps);
        return true;
    }

    private void play(int frame, Progress progress) {
        List<String> keys =
                keyboard.downIn(script.staging().keys(), timing.end(Math.max(0, frame - 2)), timing.end(frame - 1));
        int count = timing.steps(frame);
        play.run().clock().loopScale(timing.timeScale(frame));
        if (ticks == null) {
            // A loop that only steps has no dt of its own.
            playOnce(
                    timing.rawDt(frame),
                    Double.isNaN(timing.dt(frame)) ? count * timing.step(frame) : timing.dt(frame),
                    count,
                    timing.step(frame),
                    keys);
        } else {
            for (int i = 1; i <= count; i++) {
                double dt = i < count ? timing.step(frame) : timing.lastStep(frame);
                // A script that reads the clock itself must find the time that a loop of steps has given it.
                playOnce(
                        timing.hasFixedSteps() || count > 1 ? dt : timing.rawDt(frame),
                        dt,
                        ticks.in(dt),
                        ticks.step(),
                        keys);
            }
        }
        progress.report((double) frame / timing.frames());
    }

    private void playOnce(double realDt, double dt, long tickCount, double tick, List<String> keys) {
        play.frame(realDt, dt, tickCount, tick, keys);
        gameTime.add(dt);
        checkWork(play.run());
    }

    static void checkWork(Interpreter run) {
        if (run.operations() > Limits.SCRIPT_OPERATIONS) {
            throw new InputError(
                    "lanescript.limit.work", Numbers.span(run.clock().realTime()));
        }
    }

    @Override
    public double[] state() {
        return variables.state();
    }

    @Override
    public double drawn(int slot, DisplayMode display, int frame) {
        return state()[slot];
    }

    @Override
    public double gameTime() {
        return gameTime.value();
    }

    @Override
    public long steps() {
        return steps;
    }

    @Override
    public long hash() {
        return SplitMix64.mix(hash);
    }

    @Override
    public double latestKeyRead() {
        return -Double.MAX_VALUE;
    }

    @Override
    public List<String> variables() {
        return variables.names();
    }

    @Override
    public int slotOf(String name) {
        return variables.slotOf(name);
    }

    @Override
    public Map<String, Double> metrics() {
        return variables.metrics();
    }

    @Override
    public double[] stateAfter(int frame) {
        return stored.stateAfter(frame);
    }

    @Override
    public long stepsBy(int frame) {
        return stored.stepsBy(frame);
    }

    @Override
    public List<LineTrace> trace(int frame) {
        return List.of();
    }

    @Override
    public double[] afterSteps(int frame, int slot, int[] counts) {
        return stored.afterSteps(frame, slot, counts);
    }
}
