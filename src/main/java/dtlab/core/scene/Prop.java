package dtlab.core.scene;

import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** A piece of scenery, in the scene's own pixels. */
public sealed interface Prop {
    /** A wall or a platform. An infinite bottom or top reaches the edge of the picture. */
    record Solid(double left, double bottom, double right, double top) implements Prop {}

    /** A closed shape, as x0, y0, x1, y1 and so on. */
    record Outline(List<Double> points) implements Prop {
        public static Outline ring(double x, double y, double radius, int corners) {
            var points = new ArrayList<Double>();
            for (int i = 0; i < corners; i++) {
                points.add(x + radius * StrictMath.cos(2 * Math.PI * i / corners));
                points.add(y + radius * StrictMath.sin(2 * Math.PI * i / corners));
            }
            return new Outline(points);
        }
    }

    /** A spring from the block to its place of rest. */
    record Coil() implements Prop {}

    /** A height worth marking, such as a ledge. */
    record Level(double y, Text label) implements Prop {}
}
