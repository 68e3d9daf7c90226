package dtlab.core.player.state;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** A store that can be made to refuse writes. */
public final class MemoryStore implements KeyValueStore {
    private final Map<String, String> values = new HashMap<>();
    boolean full;

    @Override
    public String get(String key, String standard) {
        return values.getOrDefault(key, standard);
    }

    @Override
    public Set<String> keys() {
        return Set.copyOf(values.keySet());
    }

    @Override
    public boolean putAll(Map<String, String> changes) {
        if (!full) {
            values.putAll(changes);
            values.values().removeIf(String::isEmpty);
        }
        return !full;
    }
}
