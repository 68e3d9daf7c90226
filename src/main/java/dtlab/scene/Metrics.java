package dtlab.scene;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Builds a scene's results, keeping their order. */
final class Metrics {
    private final Map<String, Double> values = new LinkedHashMap<>();

    static Metrics of(String name, double value) {
        return new Metrics().and(name, value);
    }

    Metrics and(String name, double value) {
        values.put(name, value);
        return this;
    }

    Map<String, Double> done() {
        return Collections.unmodifiableMap(values);
    }
}
