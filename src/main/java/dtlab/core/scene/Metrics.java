package dtlab.core.scene;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Builds a scene's results, keeping their order. */
public final class Metrics {
    private final Map<String, Double> values = new LinkedHashMap<>();

    public static Metrics of(String name, double value) {
        return new Metrics().and(name, value);
    }

    public Metrics and(String name, double value) {
        values.put(name, value);
        return this;
    }

    public Map<String, Double> done() {
        return Collections.unmodifiableMap(values);
    }
}
