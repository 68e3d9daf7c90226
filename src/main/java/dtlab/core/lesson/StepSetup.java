package dtlab.core.lesson;

import dtlab.core.experiment.Experiment;
import java.util.List;
import java.util.Optional;

/**
 * What a step puts on screen: an experiment, and the controls that go with it.
 *
 * @param code the script that the experiment's lanes run, in a step that has a part for each engine
 */
public record StepSetup(ExperimentLink link, List<StepControl> controls, Optional<EngineCode> code) {
    StepSetup running(EngineCode script) {
        return new StepSetup(link, controls, Optional.of(script));
    }

    /** Whether the controls alone could have turned one experiment into the other. How it is shown does not count. */
    public boolean allows(Experiment start, Experiment edited) {
        return reached(start, edited).withPresentation(edited.presentation()).equals(edited);
    }

    /** {@code start} with those of the changes in {@code edited} that the controls could have made. */
    public Experiment reached(Experiment start, Experiment edited) {
        Experiment reachable = start;
        for (StepControl control : controls) {
            reachable = control.adopt(reachable, edited);
        }
        return reachable;
    }

    public boolean has(String control) {
        return controls.stream().anyMatch(it -> it.name().equals(control));
    }
}
