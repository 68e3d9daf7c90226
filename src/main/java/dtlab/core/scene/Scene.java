package dtlab.core.scene;

import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;

/**
 * A kind of world. To add one, write its {@link World} and add a line to {@link dtlab.core.scene.world.Scenes}.
 *
 * @param name the name in files
 */
public record Scene(String name, List<Param> params, Factory factory) {
    /** Builds one lane's world from the params that it sets and its seed. */
    @FunctionalInterface
    public interface Factory {
        World create(Map<String, Double> params, long seed);
    }

    public Text title() {
        return Message.of("name.scene." + name);
    }
}
