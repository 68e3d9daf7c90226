package dtlab.core.format;

import dtlab.core.format.yaml.YamlNode;
import dtlab.core.scene.Scene;
import dtlab.core.text.Text;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How one kind of value is read from a file and written back. */
public interface Codec<T> {
    /**
     * What a value may depend on.
     *
     * @param folder what paths are relative to; null for text that came from no file
     * @param warn hears what a capture's reader has to say
     */
    record Context(Scene scene, @Nullable CaptureFolder folder, Consumer<Text> warn) {
        Context(Scene scene, @Nullable CaptureFolder folder) {
            this(scene, folder, warning -> {});
        }
    }

    /** {@code name} is the value's key, for errors. */
    T read(YamlNode node, String name, Context context);

    /** One line of YAML flow text that reads back as an equal value. */
    String write(T value);

    /** As {@link #write(Object)}, with the names that a scene has for the value's parts. */
    default String write(T value, Scene scene) {
        return write(value);
    }

    /** The names allowed, if the value is one name out of a list. */
    default List<String> choices() {
        return List.of();
    }

    /** Whether a plain number stands for a time in seconds. */
    default boolean isTime() {
        return false;
    }
}
