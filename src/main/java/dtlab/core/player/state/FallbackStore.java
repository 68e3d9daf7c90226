package dtlab.core.player.state;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** A store that goes on in memory when the real one refuses a write, and tries that write again with the next. */
public final class FallbackStore implements KeyValueStore {
    private static final String PROBE = "probe";

    private final KeyValueStore backing;
    private final Map<String, String> unsaved = new HashMap<>();
    private final Value<Boolean> lasting;
    private final Value<Integer> writes = new Value<>(0);

    public FallbackStore(KeyValueStore backing) {
        this.backing = backing;
        lasting = new Value<>(backing.put(PROBE, "1") && backing.put(PROBE, ""));
    }

    @Override
    public String get(String key, String standard) {
        String value = unsaved.get(key);
        return value == null ? backing.get(key, standard) : value.isEmpty() ? standard : value;
    }

    @Override
    public Set<String> keys() {
        var keys = new HashSet<>(backing.keys());
        keys.addAll(unsaved.keySet());
        keys.removeIf(key -> "".equals(unsaved.get(key)));
        return keys;
    }

    /** Writes only the values that differ, and always succeeds. */
    @Override
    public boolean putAll(Map<String, String> changes) {
        var differing = new HashMap<>(changes);
        differing.entrySet().removeIf(change -> change.getValue().equals(get(change.getKey(), "")));
        if (!differing.isEmpty()) {
            unsaved.putAll(differing);
            if (backing.putAll(unsaved)) {
                unsaved.clear();
            }
            lasting.set(unsaved.isEmpty());
            writes.set(writes.get() + 1);
        }
        return true;
    }

    /** Whether all that is in the store will outlive the program. */
    public Observable<Boolean> lasting() {
        return lasting;
    }

    /** Counts the writes that changed something. */
    public Observable<Integer> writes() {
        return writes;
    }
}
