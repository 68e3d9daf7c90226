package dtlab.core.experiment.cost;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.ExperimentReader;

/** Experiments whose estimates are long. */
public final class LongJobs {
    /** 63 KB: 7000 statements and 7000 names, at 7 ns each, are 98 µs a step. */
    public static final String RULE = "x += dt; ".repeat(7000);

    /** 20 million steps of it are 1960 s. */
    public static final String HEAVY = "{duration: 2000, loop: fixed-step, step: 0.1ms, rule: '" + RULE + "'}";

    /** 2 million steps, or 196 s by the estimate, which counts the branch that is never taken. They really take no time. */
    public static final String SEEMS_HEAVY =
            "{duration: 200, loop: fixed-step, step: 0.1ms, rule: 'vx = 3; if (t < 0) { " + RULE + "}'}";

    private LongJobs() {}

    public static Experiment parse(String yaml) {
        return ExperimentReader.parse(yaml, "", null);
    }
}
