package dtlab.scene;

import dtlab.text.Text;

/** A piece of scenery, in the scene's own pixels. */
public sealed interface Prop {
    /** A wall or a platform. An infinite bottom or top reaches the edge of the picture. */
    record Solid(double left, double bottom, double right, double top) implements Prop {}

    /** A height worth marking, such as the exact apex. */
    record Level(double y, Text label) implements Prop {}

    /** The gap between the height that a lane reached and the one it should have. */
    record Shortfall(double reached, double wanted) implements Prop {}
}
