package dtlab.file;

import dtlab.experiment.Experiment;
import dtlab.experiment.Lane;
import dtlab.experiment.Settings;
import dtlab.experiment.SweepPlan;
import java.util.HashMap;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The {@code sweep} key. Its values are checked as it is read, so that an error has its line. */
final class SweepCodec implements Codec<SweepPlan> {
    private static final String EXAMPLE = "{vary: fps, values: 10..240, metric: apex}";
    private static final List<String> KEYS = List.of("vary", "values", "metric", "axes");
    private static final Codec<SweepPlan.Axes> AXES = Codecs.choice(SweepPlan.Axes.values(), "noun.axes");
    private static final Pattern PLAIN_VALUE = Pattern.compile("\\d[\\w./]*");

    @Override
    public SweepPlan read(Node node, String name, Context context) {
        var parts = new HashMap<String, Node>();
        for (Node.Entry entry : node.asEntries(name, EXAMPLE)) {
            parts.put(entry.pick(KEYS, key -> key, "noun.key"), entry.value());
        }
        if (parts.isEmpty()) {
            return SweepPlan.NONE;
        }
        Node vary = parts.get("vary");
        Node values = parts.get("values");
        if (vary == null || values == null) {
            throw node.error("error.missing", name, vary == null ? "vary" : "values", EXAMPLE);
        }
        Node metric = parts.get("metric");
        Node axes = parts.get("axes");
        var plan = new SweepPlan(
                vary.as("sweep.vary", Variations::key),
                values.asList().stream()
                        .flatMap(item -> item.as("sweep.values", SweepValues::split).stream())
                        .toList(),
                metric == null ? "" : metric.as("sweep.metric", String::strip),
                axes == null ? SweepPlan.Axes.LINEAR : AXES.read(axes, "sweep.axes", context));
        var sample = Experiment.of(context.scene(), Settings.NONE, List.of(Lane.of("a", Settings.NONE)));
        Node.at(values.line(), () -> Variations.of(sample, plan, warning -> {}));
        return plan;
    }

    @Override
    public String write(SweepPlan plan) {
        String values = plan.values().stream()
                .map(value -> PLAIN_VALUE.matcher(value).matches() ? value : Words.quote(value))
                .collect(Collectors.joining(", "));
        return "{vary: " + Words.quote(plan.vary())
                + ", values: " + (plan.values().size() == 1 ? values : "[" + values + "]")
                + (plan.metric().isEmpty() ? "" : ", metric: " + Words.quote(plan.metric()))
                + (plan.axes() == SweepPlan.Axes.LINEAR ? "" : ", axes: " + AXES.write(plan.axes()))
                + "}";
    }
}
