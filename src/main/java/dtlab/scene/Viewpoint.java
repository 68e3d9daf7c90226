package dtlab.scene;

/** How a scene is best looked at. */
public enum Viewpoint {
    /** From the side: x along the ruler, y up from the floor. */
    SIDE
}
