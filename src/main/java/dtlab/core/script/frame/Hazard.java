package dtlab.core.script.frame;

/** Something that a line does which may tie it to the frame rate. It is blamed only if the runs then differ. */
public enum Hazard {
    /** It reads the engine's count of frames. */
    FRAME_COUNT,
    /** In a fixed step, it reads a press that lasts one frame. */
    PRESS_IN_STEP,
    /** It asks for a move in place of one that no fixed step has carried out yet. */
    LOST_MOVE,
    /** It waits for a time so short that rounding it up to whole frames shows. */
    SHORT_WAIT,
    /** It drops a fraction. */
    FRACTION,
    /** It draws a random number. */
    CHANCE,
    /** It reads a number that the script does not define and that could be the time. */
    GUESS
}
