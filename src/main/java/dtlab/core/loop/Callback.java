package dtlab.core.loop;

/** Which of an engine's callbacks moves the scene. */
public enum Callback {
    /** Once in every frame, with the frame's dt. */
    UPDATE,
    /** Once for every fixed step. */
    FIXED
}
