package dtlab.core.lesson;

import dtlab.core.experiment.Experiment;
import java.util.List;

/** What a step puts on screen: an experiment, and the controls that go with it. */
public record StepSetup(ExperimentLink link, List<StepControl> controls) {
    /** Whether the controls alone could have turned one experiment into the other. How it is shown does not count. */
    public boolean allows(Experiment start, Experiment edited) {
        Experiment reachable = start;
        for (StepControl control : controls) {
            reachable = control.adopt(reachable, edited);
        }
        return reachable.withPresentation(edited.presentation()).equals(edited);
    }

    public boolean has(String control) {
        return controls.stream().anyMatch(it -> it.name().equals(control));
    }
}
