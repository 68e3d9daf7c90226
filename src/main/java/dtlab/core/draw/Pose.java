package dtlab.core.draw;

import dtlab.core.experiment.scenery.Formula;
import dtlab.core.experiment.scenery.Property;
import dtlab.core.experiment.scenery.Thing;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** A thing's numbers at one moment. */
public final class Pose {
    private final Map<Property, Double> values = new EnumMap<>(Property.class);
    private final boolean shown;

    Pose(Thing thing, ToDoubleFunction<String> variables) {

        boolean known = true;
        for (Map.Entry<Property, Formula> entry : thing.formulas().entrySet()) {
            double value = entry.getValue().value(variables);
            if (Double.isFinite(value)) {
                values.put(entry.getKey(), value);
            } else {
                known = false;
            }
        }
        shown = known && get(Property.WHEN, 1) != 0;
    }

    /** False while its {@code when} is 0, and where a number is missing. */
    public boolean isShown() {
        return shown;
    }

    public boolean has(Property property) {
        return values.containsKey(property);
    }

    public double get(Property property, double otherwise) {
        return values.getOrDefault(property, otherwise);
    }

    /** A property that is 0 unless it is set. */
    public double get(Property property) {
        return get(property, 0);
    }
}
