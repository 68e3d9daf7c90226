package dtlab.core.experiment.settings;

/** When a lane reads the keys. */
public enum InputMode {
    /** Once a frame, by real time. A press is new for all steps of that frame, and lost if it has none. */
    FRAME,
    /** Once a step, by game time, so every frame rate sees each press in the same step. */
    STEP
}
