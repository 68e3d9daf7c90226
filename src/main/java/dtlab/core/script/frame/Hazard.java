package dtlab.core.script.frame;

/** Something that a line does which may tie it to the frame rate. It is blamed only if the runs then differ. */
public enum Hazard {
    /** It reads the engine's count of frames. */
    FRAME_COUNT,
    /** In a fixed step, it reads a press that lasts one frame. */
    PRESS_IN_STEP,
    /** It drops a fraction. */
    FRACTION,
    /** It draws a random number. */
    CHANCE,
    /** It reads a number that the script does not define and that could be the time. */
    GUESS
}
