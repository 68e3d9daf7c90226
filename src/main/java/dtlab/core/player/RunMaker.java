package dtlab.core.player;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Run;

/** Makes the run that is shown for a document. A task has its own, with another ghost and perhaps other conditions. */
@FunctionalInterface
public interface RunMaker {
    RunMaker PLAIN = Run::of;

    Run run(Experiment experiment, Progress progress);
}
