package dtlab.core.player.state;

import java.util.Map;
import java.util.Set;

/** Small pieces of text that outlive the program. A failed write never stops it. */
public interface KeyValueStore {
    String get(String key, String standard);

    Set<String> keys();

    /** Stores all of these or none, and says which. An empty value removes its key. */
    boolean putAll(Map<String, String> changes);

    /** Takes in what another window has stored, and says whether there was anything. A store that keeps no copy need do nothing. */
    default boolean catchUp() {
        return false;
    }

    default boolean put(String key, String value) {
        return putAll(Map.of(key, value));
    }
}
