package dtlab.core.loop;

/** Something that only some loops have. A setting names the feature that it needs, and a loop those that it has. */
public enum LoopFeature {
    /** It cuts a long frame to the lane's clamp. */
    CLAMP,
    TIME_SCALE,
    /** Its constants are tuned for one frame rate. */
    DESIGN_RATE,
    /** It multiplies motion by a step factor. */
    STEP_FACTOR,
    /** The lane chooses the size of its steps. */
    STEP_SIZE,
    /** The lane chooses the most steps in one frame. */
    STEP_LIMIT,
    /** It knows how far a frame lies between two fixed steps, and so can draw between them. */
    INTERPOLATION
}
