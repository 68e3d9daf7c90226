package dtlab.core.scene.world.blaster;

import dtlab.core.scene.Extent;
import dtlab.core.scene.Slot;
import dtlab.core.scene.Viewpoint;

/** A field around the origin, in px. What leaves one edge comes in at the other. */
public record Field(double halfWidth, double halfHeight) {
    /** An x brought into the field. Given the difference of two, it is the shortest way between them. */
    public double wrapX(double x) {
        return wrapped(x, halfWidth);
    }

    public double wrapY(double y) {
        return wrapped(y, halfHeight);
    }

    private static double wrapped(double value, double half) {
        return value - 2 * half * Math.floor((value + half) / (2 * half));
    }

    /** Brings the thing that starts at a slot back into the field. */
    void wrap(double[] s, int at) {
        s[at + Slot.X] = wrapX(s[at + Slot.X]);
        s[at + Slot.Y] = wrapY(s[at + Slot.Y]);
    }

    Viewpoint viewpoint() {
        return new Viewpoint(
                Slot.X,
                Slot.Y,
                Viewpoint.Stance.CENTRED,
                Viewpoint.Shape.SQUARE,
                new Extent(-halfWidth, -halfHeight, halfWidth, halfHeight));
    }
}
