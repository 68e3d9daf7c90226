package dtlab.core.experiment.run;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.scene.World;
import dtlab.core.script.LineTrace;
import dtlab.core.text.InputError;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Steps a scene with a {@link ScriptedRule}. A running script cannot be copied, so the state is stored for every frame. */
final class ScriptedRuleStepper implements Stepper {
    private final LaneScript script;
    private final World world;
    private final FrameTiming timing;
    private final ScriptedRule code;
    private final Simulation simulation;
    private final StoredStates stored;

    ScriptedRuleStepper(LaneSetup setup, World world, WorldHistory history, FrameTiming timing, Keyboard keyboard) {
        script = setup.scriptedRule().orElseThrow();
        this.world = world;
        this.timing = timing;
        try {
            code = new ScriptedRule(setup, world);
        } catch (InputError error) {
            throw script.blamed(error);
        }
        simulation = new Simulation(setup, world, history, timing, keyboard, code);
        stored = new StoredStates(state(), timing);
    }

    @Override
    public boolean runFrame(int frame, Progress progress) {
        code.setRealSeconds(timing.rawDt(frame) / Math.max(1, timing.steps(frame)));
        boolean finite;
        try {
            finite = simulation.runFrame(frame, progress);
        } catch (InputError error) {
            throw script.blamed(error);
        }
        if (finite) {
            stored.add(state(), steps());
        }
        progress.report((double) frame / timing.frames());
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
        return code.names().stream().filter(name -> !name.startsWith(" ")).toList();
    }

    @Override
    public int slotOf(String name) {
        return code.names().indexOf(name);
    }

    @Override
    public Map<String, Double> metrics() {
        var metrics = new LinkedHashMap<>(world.metrics(state(), gameTime()));
        return Stepper.withVariables(world, metrics, code.variables(state()));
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
