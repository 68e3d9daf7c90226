package dtlab.core.experiment.run;

import dtlab.core.experiment.Progress;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.scene.World;
import dtlab.core.script.LineTrace;
import java.util.List;
import java.util.Map;

/** Takes a lane's frames in order, and can tell its state after any of them. A state begins with the block's {@link Slot}s. */
interface Stepper {
    /** Takes the next frame; false if the state stopped being finite. */
    boolean runFrame(int frame, Progress progress);

    /** The state now. It is the live array, which callers only read. */
    double[] state();

    /** Where a display puts the block's x or y now. */
    double drawn(int slot, DisplayMode display, int frame);

    double gameTime();

    long steps();

    long hash();

    /** The latest game time at which a step has read the keys; negative if none has read them by game time. */
    double latestKeyRead();

    List<String> variables();

    /** A variable's place in a state, or -1. */
    int slotOf(String name);

    /** The results now, in a new map. */
    Map<String, Double> metrics();

    /** Adds a rule's variables to its scene's metrics. One of its own that is named as a metric comes last, as {@code rule.apex}. */
    static Map<String, Double> withVariables(World world, Map<String, Double> metrics, Map<String, Double> variables) {
        List<String> hidden = variables.keySet().stream()
                .filter(name -> metrics.containsKey(name) && !world.slotNames().contains(name))
                .toList();
        variables.forEach(metrics::putIfAbsent);
        hidden.forEach(name -> metrics.put("rule." + name, variables.get(name)));
        return metrics;
    }

    /** The state after an earlier frame, in an array that the next call may change. */
    double[] stateAfter(int frame);

    long stepsBy(int frame);

    /** See {@link Recording#trace}. */
    List<LineTrace> trace(int frame);

    /** One slot inside a frame, after each of some rising counts of its steps. */
    double[] afterSteps(int frame, int slot, int[] counts);
}
