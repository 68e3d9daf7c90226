package dtlab.core.experiment.settings;

import dtlab.core.experiment.script.LaneScript;
import dtlab.core.scene.Scene;
import dtlab.core.scene.World;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The settings that one place sets: the top of a file, or a lane. */
public record Settings(Map<Key<?>, Object> values) {
    public static final Settings NONE = new Settings(Map.of());

    private static final List<Key<Map<String, Double>>> MERGED = Keys.ofType(ValueType.NamedNumbers.class);

    public Settings {
        values = Map.copyOf(values);
    }

    public boolean has(Key<?> key) {
        return values.containsKey(key);
    }

    @SuppressWarnings("unchecked") // with() stores only a T under a Key<T>
    public <T> Optional<T> find(Key<T> key) {
        return Optional.ofNullable((T) values.get(key));
    }

    /** The value set here, or else the default. */
    public <T> T get(Key<T> key) {
        return find(key).orElseGet(() -> key.defaultFor(this));
    }

    public <T> Settings with(Key<T> key, T value) {
        var changed = new HashMap<>(values);
        changed.put(key, value);
        return new Settings(changed);
    }

    /** Sets one entry of a map such as {@code params}, or removes it when the value is null. */
    public Settings withEntry(Key<Map<String, Double>> key, String name, @Nullable Double value) {
        var entries = new TreeMap<>(get(key));
        entries.compute(name, (same, old) -> value);
        return entries.isEmpty() ? without(key) : with(key, Collections.unmodifiableMap(entries));
    }

    public Settings without(Key<?> key) {
        var changed = new HashMap<>(values);
        changed.remove(key);
        return new Settings(changed);
    }

    public Settings without(Key.Role role) {
        var changed = new HashMap<>(values);
        changed.keySet().removeIf(key -> key.role() == role);
        return new Settings(changed);
    }

    public boolean hasCode() {
        return has(Keys.RULE) || has(Keys.SCRIPT);
    }

    /** The script, unless it only stands for a rule. */
    public Optional<LaneScript> standaloneScript() {
        return get(Keys.SCRIPT).filter(script -> !script.isAsRule());
    }

    /** A scene with these settings' params and seed. */
    public World world(Scene scene) {
        return scene.factory().create(get(Keys.PARAMS), get(Keys.SEED));
    }

    /** These settings, with the gaps filled from {@code defaults}. */
    public Settings over(Settings defaults) {
        var all = new HashMap<>(defaults.values);
        // A rule and a script stand in the same place, so either one here replaces the other there.
        if (hasCode()) {
            all.remove(Keys.RULE);
            all.remove(Keys.SCRIPT);
        }
        all.putAll(values);
        for (Key<Map<String, Double>> key : MERGED) {
            if (has(key) && defaults.has(key)) {
                var entries = new TreeMap<>(defaults.get(key));
                entries.putAll(get(key));
                all.put(key, Collections.unmodifiableMap(entries));
            }
        }
        return new Settings(all);
    }
}
