package dtlab.core.experiment;

import java.util.List;

/**
 * The sweep that a file asks for.
 *
 * @param vary a top-level key, such as {@code fps} or {@code params.speed}
 * @param values each a value or a range, as written
 * @param metric what to plot, or empty for the scene's last metric
 */
public record SweepPlan(String vary, List<String> values, String metric, Axes axes) {
    public static final SweepPlan NONE = new SweepPlan("", List.of(), "", Axes.LINEAR);

    /** How the results are plotted. */
    public enum Axes {
        LINEAR,
        /** Both axes logarithmic, with a frame rate shown as its step size. */
        LOG
    }

    public SweepPlan {
        values = List.copyOf(values);
    }

    public boolean isEmpty() {
        return values.isEmpty();
    }

    public SweepPlan withMetric(String name) {
        return new SweepPlan(vary, values, name, axes);
    }

    public SweepPlan withAxes(Axes value) {
        return new SweepPlan(vary, values, metric, value);
    }
}
