package dtlab.core.scene;

import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;

/** A way to turn forces into one step of motion. To add one, implement this and add a line to {@link dtlab.core.scene.integrator.Integrators}. */
public interface Integrator {
    /** The name in files. */
    String name();

    /** Moves the block by one step. */
    void advance(double[] s, World world, TimeStep step);

    /** The same step as lines of the rule language. */
    List<String> listing(List<ListingTemplate.Axis> axes, Notation notation);

    default Text title() {
        return Message.of("name.integrator." + name());
    }
}
