package dtlab.file;

import dtlab.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How one kind of value is read from a file and written back. */
interface Codec<T> {
    /**
     * What a value may depend on.
     *
     * @param folder what paths are relative to; null for text that came from no file
     */
    record Context(Scene scene, @Nullable Path folder) {}

    /** {@code name} is the value's key, for errors. */
    T read(Node node, String name, Context context);

    /** One line of YAML flow text that reads back as an equal value. */
    String write(T value);

    /** The names allowed, if the value is one name out of a list. */
    default List<String> choices() {
        return List.of();
    }
}
