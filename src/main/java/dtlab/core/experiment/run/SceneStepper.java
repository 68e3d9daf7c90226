package dtlab.core.experiment.run;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.scene.World;
import dtlab.core.script.LineTrace;
import dtlab.core.script.Program;
import dtlab.core.script.rule.Rule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Steps a scene or a rule. It keeps only checkpoints, and replays an earlier frame from the nearest one. */
final class SceneStepper implements Stepper {
    /** Frames between checkpoints, a power of two. Higher saves memory; lower makes {@link #stateAfter} quicker. */
    private static final int CHECKPOINT_FRAMES = 512;

    private final LaneSetup setup;
    private final World world;
    private final WorldHistory history;
    private final FrameTiming timing;
    private final Keyboard keyboard;
    private final @Nullable Program program;
    private final Simulation simulation;
    private final List<Simulation> checkpoints = new ArrayList<>();
    private final int checkpointFrames;
    private final Simulation replay;
    private int replayFrame;

    SceneStepper(LaneSetup setup, World world, WorldHistory history, FrameTiming timing, Keyboard keyboard) {
        this.setup = setup;
        this.world = world;
        this.history = history;
        this.timing = timing;
        this.keyboard = keyboard;
        program = setup.hasRule() ? setup.program(setup.get(Keys.RULE)) : null;
        simulation = newSimulation();
        replay = newSimulation();
        // A rule with thousands of variables gets fewer checkpoints, so that they never take more memory than the
        // recording's table.
        checkpointFrames = Math.max(CHECKPOINT_FRAMES, Integer.highestOneBit(simulation.state().length));
        checkpoints.add(copyOf(simulation));
    }

    private Simulation newSimulation() {
        return new Simulation(setup, world, history, timing, keyboard, program);
    }

    private Simulation copyOf(Simulation other) {
        Simulation copy = newSimulation();
        copy.copyFrom(other);
        return copy;
    }

    @Override
    public boolean runFrame(int frame, Progress progress) {
        boolean finite = simulation.runFrame(frame, progress);
        if (finite && (frame & (checkpointFrames - 1)) == 0) {
            checkpoints.add(copyOf(simulation));
        }
        return finite;
    }

    @Override
    public double[] state() {
        return simulation.state();
    }

    @Override
    public double drawn(int slot, DisplayMode display, int frame) {
        return simulation.drawn(slot, display, frame);
    }

    @Override
    public double gameTime() {
        return simulation.gameTime();
    }

    @Override
    public long steps() {
        return simulation.steps();
    }

    @Override
    public long hash() {
        return simulation.hash();
    }

    @Override
    public double latestKeyRead() {
        return simulation.latestKeyRead();
    }

    @Override
    public List<String> variables() {
        return program == null ? world.slotNames() : program.variables();
    }

    @Override
    public int slotOf(String name) {
        return program == null ? world.slotNames().indexOf(name) : program.slot(name);
    }

    @Override
    public Map<String, Double> metrics() {
        var metrics = new LinkedHashMap<>(world.metrics(simulation.state(), simulation.gameTime()));
        var variables = new LinkedHashMap<String, Double>();
        setup.get(Keys.RULE)
                .variables()
                .forEach(name -> variables.put(name, simulation.state()[slotOf(name)]));
        return Stepper.withVariables(world, metrics, variables);
    }

    @Override
    public double[] stateAfter(int frame) {
        return replayTo(frame).state();
    }

    @Override
    public long stepsBy(int frame) {
        return replayTo(frame).steps();
    }

    @Override
    public List<LineTrace> trace(int frame) {
        if (timing.steps(frame) == 0 && !setup.splitsCallbacks()) {
            return List.of();
        }
        return copyOf(replayTo(frame - 1))
                .trace(
                        frame,
                        program != null ? program : setup.program(Rule.parse(String.join("\n", setup.listing()))));
    }

    @Override
    public double[] afterSteps(int frame, int slot, int[] counts) {
        return copyOf(replayTo(frame - 1)).afterSteps(frame, slot, counts);
    }

    private Simulation replayTo(int frame) {
        int checkpoint = frame / checkpointFrames;
        if (frame < replayFrame || checkpoint > replayFrame / checkpointFrames) {
            replay.copyFrom(checkpoints.get(checkpoint));
            replayFrame = checkpoint * checkpointFrames;
        }
        while (replayFrame < frame) {
            replay.runFrame(++replayFrame, Progress.NONE);
        }
        return replay;
    }
}
