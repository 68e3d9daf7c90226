package dtlab.core.experiment.settings;

/** What a step factor is applied to. */
public enum StepFactorScope {
    ALL,
    /** Flawed on purpose: velocity still changes by one design frame's worth in every frame. */
    POSITION
}
