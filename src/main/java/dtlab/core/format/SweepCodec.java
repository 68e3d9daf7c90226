package dtlab.core.format;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.value.SweepValues;
import dtlab.core.format.yaml.YamlNode;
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
    public SweepPlan read(YamlNode node, String name, Context context) {
        var parts = new HashMap<String, YamlNode>();
        for (YamlNode.Entry entry : node.asEntries(name, EXAMPLE)) {
            parts.put(entry.pick(KEYS, key -> key, "noun.key"), entry.value());
        }
        if (parts.isEmpty()) {
            return SweepPlan.NONE;
        }
        YamlNode vary = parts.get("vary");
        YamlNode values = parts.get("values");
        if (vary == null || values == null) {
            throw node.error("error.missing", name, vary == null ? "vary" : "values", EXAMPLE);
        }
        YamlNode metric = parts.get("metric");
        YamlNode axes = parts.get("axes");
        var plan = new SweepPlan(
                vary.as("sweep.vary", SweepVariants::key),
                values.asList().stream()
                        .flatMap(item -> item.as("sweep.values", SweepValues::split).stream())
                        .toList(),
                metric == null ? "" : metric.as("sweep.metric", String::strip),
                axes == null ? SweepPlan.Axes.LINEAR : AXES.read(axes, "sweep.axes", context));
        var sample = Experiment.of(context.scene(), Settings.NONE, List.of(Lane.of("a", Settings.NONE)));
        // This is also where a file that the values name is allowed or refused.
        CaptureFolder folder = context.folder();
        YamlNode.at(
                values.line(),
                () -> SweepVariants.of(sample, plan, folder == null ? null : folder.working(), warning -> {}));
        return plan;
    }

    @Override
    public String write(SweepPlan plan) {
        String values = plan.values().stream()
                .map(value -> PLAIN_VALUE.matcher(value).matches() ? value : TextCodec.quote(value))
                .collect(Collectors.joining(", "));
        return "{vary: " + TextCodec.quote(plan.vary())
                + ", values: " + (plan.values().size() == 1 ? values : "[" + values + "]")
                + (plan.metric().isEmpty() ? "" : ", metric: " + TextCodec.quote(plan.metric()))
                + (plan.axes() == SweepPlan.Axes.LINEAR ? "" : ", axes: " + AXES.write(plan.axes()))
                + "}";
    }
}
