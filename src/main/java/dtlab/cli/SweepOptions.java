package dtlab.cli;

import dtlab.cli.output.Terminal;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.format.SweepVariants;
import dtlab.core.format.value.SweepValues;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that describe a sweep. */
final class SweepOptions {
    @Option(names = "--vary", paramLabel = "KEY=VALUES", descriptionKey = "cli.option.vary")
    List<String> varied = new ArrayList<>();

    @Option(names = "--metric", paramLabel = "NAME", descriptionKey = "cli.option.metric")
    @Nullable
    String metric;

    @Option(names = "--axes", paramLabel = "linear|log", descriptionKey = "cli.option.axes")
    @Nullable
    String axes;

    /** The file's own sweep, as the options change it. Its metric and axes go with the key that it varies. */
    SweepPlan over(SweepPlan own, Terminal terminal) {
        SweepPlan plan = own;
        if (!varied.isEmpty()) {
            String vary = varied.get(varied.size() - 1);
            if (varied.stream().distinct().count() > 1) {
                terminal.warn(Message.of("comma.vary", Names.quote(vary)));
            }
            String[] parts = vary.split("=", 2);
            if (parts.length < 2) {
                throw new InputError("error.assignment", "--vary", Names.quote(vary));
            }
            String key = SweepVariants.key(parts[0]);
            SweepPlan base = key.equals(own.vary()) ? own : SweepPlan.NONE;
            plan = new SweepPlan(key, SweepValues.split(parts[1]), base.metric(), base.axes());
        }
        if (axes != null) {
            plan = plan.withAxes(Names.pick(axes, List.of(SweepPlan.Axes.values()), Names::of, "noun.axes"));
        }
        return metric == null ? plan : plan.withMetric(metric);
    }
}
