package dtlab.core.experiment.run;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;

/** Runs experiments written as they are in files. */
public final class Yaml {
    private Yaml() {}

    /** Keys are parted by {@code " | "}. */
    public static Experiment experiment(String keys) {
        return ExperimentReader.parse(
                keys.replace(" | ", "\n") + (keys.contains("lanes:") ? "" : "\nlanes: [{id: a}]"), "test", null);
    }

    public static Recording lane(String keys) {
        return Run.of(experiment(keys)).lanes().get(0);
    }

    public static double metric(String keys, String name) {
        return lane(keys).metrics().get(name);
    }

    public static Run example(String name) {
        return Run.of(Examples.load(name));
    }
}
