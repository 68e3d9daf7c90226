package dtlab.core.scene;

import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;

/** A way to turn forces into one step of motion. To add one, implement this and add a line to {@link dtlab.core.scene.integrator.Integrators}. */
public interface Integrator {
    /** The name in files. */
    String name();

    /**
     * Moves the block by one step.
     *
     * @param s the state: position at {@code X} and {@code Y}, velocity at {@code VX} and {@code VY}
     * @param dt the step's size in seconds
     * @param velocityDt the same, unless the lane shows the bug that {@link TimeStep#velocityDt} describes
     */
    void advance(double[] s, World world, double dt, double velocityDt);

    /** The same step as lines of the rule language. */
    List<String> listing(List<ListingTemplate.Axis> axes, Notation notation);

    default Text title() {
        return Message.of("name.integrator." + name());
    }
}
