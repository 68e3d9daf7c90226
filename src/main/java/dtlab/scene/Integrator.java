package dtlab.scene;

import dtlab.text.Message;
import dtlab.text.Text;
import java.util.List;

/** A way to turn forces into one step of motion. To add one, implement this and add a line to {@link Integrators}. */
public interface Integrator {
    /** The name in files. */
    String name();

    /** Moves the block by one step. */
    void advance(double[] s, World world, Step step);

    /** The same step as lines of the rule language. */
    List<String> listing(List<Law.Axis> axes, Notation notation);

    default Text title() {
        return Message.of("name.integrator." + name());
    }
}
