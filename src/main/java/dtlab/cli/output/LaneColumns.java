package dtlab.cli.output;

import dtlab.core.experiment.run.LaneResult;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The columns of a table of lanes: those that all have, and those that at least one of these lanes fills. */
public final class LaneColumns {
    private static final List<String> FIXED =
            List.of("lane", "label", "frames", "steps", "gameTime", "stepFactor", "divergedAt", "engine");

    private final List<Text> headings = new ArrayList<>();
    private final List<Function<LaneResult, Object>> cells = new ArrayList<>();

    private LaneColumns() {}

    public static LaneColumns of(List<LaneResult> lanes) {
        return of(lanes, "");
    }

    /** With the heading of a column that will stand before these, which none of them may have. */
    public static LaneColumns of(List<LaneResult> lanes, String before) {
        var columns = new LaneColumns();
        columns.add(Message.of("cli.column.lane"), LaneResult::id);
        if (lanes.stream().anyMatch(lane -> !lane.label().equals(Text.of(lane.id())))) {
            columns.add(Message.of("cli.column.label"), LaneResult::label);
        }
        columns.add(Message.of("cli.column.frames"), LaneResult::frames);
        columns.add(Message.of("cli.column.steps"), LaneResult::steps);
        columns.add(Message.of("cli.column.gameTime"), LaneResult::gameTime);
        List<String> metrics = metrics(lanes);
        for (String name : metrics) {
            columns.add(
                    lang -> heading(
                            name,
                            metrics,
                            Stream.concat(
                                            Stream.of(before),
                                            FIXED.stream()
                                                    .map(key -> Message.of("cli.column." + key)
                                                            .in(lang)))
                                    .toList()),
                    lane -> lane.metrics().getOrDefault(name, Double.NaN));
        }
        if (lanes.stream().anyMatch(lane -> !Double.isNaN(lane.stepFactor()))) {
            columns.add(Message.of("cli.column.stepFactor"), LaneResult::stepFactor);
        }
        if (lanes.stream().anyMatch(lane -> !Double.isNaN(lane.divergedAt()))) {
            columns.add(Message.of("cli.column.divergedAt"), LaneResult::divergedAt);
        }
        if (lanes.stream().anyMatch(lane -> !Double.isNaN(lane.stoppedAt()))) {
            columns.add(Message.of("engine.column.stoppedAt"), LaneResult::stoppedAt);
        }
        if (lanes.stream().anyMatch(lane -> lane.engine().isPresent())) {
            columns.add(
                    Message.of("cli.column.engine"),
                    lane -> lane.engine()
                            .map(choice -> choice.caption(lane.label().in(Lang.EN)))
                            .orElse(Text.EMPTY));
        }
        return columns;
    }

    /** Those that at least one of the lanes has. */
    public static List<String> metrics(List<LaneResult> lanes) {
        return lanes.stream()
                .flatMap(lane -> lane.metrics().keySet().stream())
                .distinct()
                .toList();
    }

    /** A user's variable that is named as a fixed column is headed by its place in the JSON, as {@code metrics.steps}. */
    public static String heading(String metric, List<String> metrics, List<String> fixed) {
        String heading = metric;
        while (fixed.contains(heading) || (!heading.equals(metric) && metrics.contains(heading))) {
            heading = "metrics." + heading;
        }
        return heading;
    }

    private void add(Text heading, Function<LaneResult, Object> cell) {
        headings.add(heading);
        cells.add(cell);
    }

    public List<Text> headings() {
        return headings;
    }

    public List<Object> cells(LaneResult lane) {
        return cells.stream().map(cell -> cell.apply(lane)).toList();
    }
}
