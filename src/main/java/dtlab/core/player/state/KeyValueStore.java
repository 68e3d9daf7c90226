package dtlab.core.player.state;

import java.util.Map;
import java.util.Set;

/** Small pieces of text that outlive the program. A failed write never stops it. */
public interface KeyValueStore {
    String get(String key, String standard);

    Set<String> keys();

    /** Stores all of these or none, and says which. An empty value removes its key. */
    boolean putAll(Map<String, String> changes);

    default boolean put(String key, String value) {
        return putAll(Map.of(key, value));
    }
}
