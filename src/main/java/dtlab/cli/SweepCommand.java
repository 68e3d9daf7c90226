package dtlab.cli;

import dtlab.cli.output.Csv;
import dtlab.cli.output.Json;
import dtlab.cli.output.LaneColumns;
import dtlab.cli.output.Terminal;
import dtlab.cli.output.TextTable;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.run.LaneResult;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.sweep.Sweep;
import dtlab.core.experiment.sweep.SweepVariant;
import dtlab.core.format.SweepVariants;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Runs an experiment once for each value of a key, and prints each lane's results. */
@Command(name = "sweep")
final class SweepCommand implements Subcommand {
    private static final List<String> CSV_COLUMNS = List.of("value", "lane", "frames", "steps", "gameTime");

    /** The least that a result takes: an entry of a map, and a boxed number. */
    private static final long BYTES_PER_RESULT = 64;

    @Mixin
    ExperimentOptions input = new ExperimentOptions();

    @Mixin
    SweepOptions sweepOptions = new SweepOptions();

    @Mixin
    FormatOption format = new FormatOption();

    @Mixin
    WorkOption work = new WorkOption();

    @Override
    public int run(Terminal terminal) throws IOException {
        FormatOption.Format chosen = format.get();
        Experiment experiment = input.load(terminal);
        Sweep sweep;
        try {
            SweepPlan plan = sweepOptions.over(experiment.presentation().sweep(), terminal);
            if (plan.vary().isEmpty()) {
                throw new InputError("cli.error.vary");
            }
            List<SweepVariant> variants = SweepVariants.of(experiment, plan, terminal::warn);
            boolean oneMetric =
                    chosen == FormatOption.Format.TABLE && !plan.metric().isEmpty();
            if (!oneMetric) {
                requireRoom(variants);
            }
            sweep = work.run(
                    Sweep.cost(plan, variants, Progress.NONE),
                    terminal,
                    progress -> oneMetric
                            ? Sweep.ofOneMetric(plan, variants, progress)
                            : Sweep.of(plan, variants, progress));
        } catch (InputError e) {
            throw e.inFile(input.source);
        }
        switch (chosen) {
            case TABLE -> table(sweep, terminal);
            case JSON -> json(sweep, terminal);
            case CSV -> csv(sweep, terminal);
        }
        return Main.DONE;
    }

    /** Every variable of every lane is a result, and all are kept until the last run has ended. */
    private static void requireRoom(List<SweepVariant> variants) {
        var counts = new IdentityHashMap<Rule, Integer>();
        long results = 0;
        for (SweepVariant variant : variants) {
            for (int lane = 0; lane < variant.experiment().lanes().size(); lane++) {
                results += counts.computeIfAbsent(
                        variant.experiment().setup(lane).get(Keys.RULE),
                        rule -> rule.variables().size());
            }
        }
        long heap = Runtime.getRuntime().maxMemory();
        if (results * BYTES_PER_RESULT > heap) {
            throw new InputError("job.error.memory", results, heap >> 20);
        }
    }

    private static void table(Sweep sweep, Terminal terminal) throws IOException {
        TextTable table = sweep.plan().metric().isEmpty()
                ? allResults(sweep, terminal.lang())
                : oneMetric(sweep, terminal.lang());
        table.print(terminal.out());
        if (sweep.isLog()) {
            terminal.println(Text.EMPTY);
            terminal.println(Message.of(
                    "cli.sweep.orders",
                    sweep.metric(),
                    sweep.isByStepSize() ? "1/fps" : sweep.plan().vary()));
            var orders = new TextTable(terminal.lang());
            for (int i = 0; i < sweep.lanes().size(); i++) {
                orders.row(List.of(
                        sweep.lanes().get(i).id(),
                        Double.isNaN(sweep.order(i)) ? "-" : Numbers.fixed(sweep.order(i), 2)));
            }
            orders.print(terminal.out());
        }
    }

    private static TextTable allResults(Sweep sweep, Lang lang) {
        var table = new TextTable(lang);
        // The key frames lists their lengths, and the column of that name counts them.
        String varied =
                sweep.plan().vary().equals("frames") ? "value" : sweep.plan().vary();
        var columns = LaneColumns.of(everyLane(sweep).toList(), varied);
        table.row(after(varied, columns.headings()));
        sweep.points()
                .forEach(point -> point.lanes().forEach(lane -> table.row(after(point.text(), columns.cells(lane)))));
        return table;
    }

    /** A row for each value and a column for each lane. */
    private static TextTable oneMetric(Sweep sweep, Lang lang) {
        var table = new TextTable(lang);
        var signed = new Sweep(sweep.plan().withAxes(SweepPlan.Axes.LINEAR), sweep.points());
        List<double[]> lanes = IntStream.range(0, sweep.lanes().size())
                .mapToObj(signed::values)
                .toList();
        String name = sweep.metric();
        table.row(after(
                sweep.plan().vary(),
                sweep.lanes().stream().map(lane -> lane.id() + "." + name).toList()));
        IntStream.range(0, sweep.points().size())
                .forEach(i -> table.row(after(
                        sweep.points().get(i).text(),
                        lanes.stream().map(lane -> lane[i]).toList())));
        return table;
    }

    private static void json(Sweep sweep, Terminal terminal) throws IOException {
        var document = new LinkedHashMap<String, Object>();
        document.put("vary", sweep.plan().vary());
        var runs = new ArrayList<Object>();
        for (Sweep.Point point : sweep.points()) {
            var run = new LinkedHashMap<String, Object>();
            run.put("value", value(point));
            run.put("lanes", point.lanes().stream().map(LaneResult::json).toList());
            runs.add(run);
        }
        document.put("runs", runs);
        if (sweep.isLog()) {
            var orders = new LinkedHashMap<String, Double>();
            for (int i = 0; i < sweep.lanes().size(); i++) {
                orders.put(sweep.lanes().get(i).id(), sweep.order(i));
            }
            document.put("metric", sweep.metric());
            document.put("orders", orders);
        }
        Json.print(document, terminal);
    }

    private static void csv(Sweep sweep, Terminal terminal) {
        var csv = new Csv(terminal.out());
        List<String> metrics = LaneColumns.metrics(everyLane(sweep).toList());
        csv.row(Stream.concat(
                        CSV_COLUMNS.stream(),
                        metrics.stream().map(name -> LaneColumns.heading(name, metrics, CSV_COLUMNS)))
                .toList());
        for (Sweep.Point point : sweep.points()) {
            for (LaneResult lane : point.lanes()) {
                var row = new ArrayList<Object>(
                        List.of(value(point), lane.id(), lane.frames(), lane.steps(), lane.gameTime()));
                metrics.forEach(name -> row.add(lane.metrics().getOrDefault(name, Double.NaN)));
                csv.row(row);
            }
        }
    }

    private static Object value(Sweep.Point point) {
        return Double.isFinite(point.number()) ? point.number() : point.text();
    }

    private static Stream<LaneResult> everyLane(Sweep sweep) {
        return sweep.points().stream().flatMap(point -> point.lanes().stream());
    }

    private static List<Object> after(Object first, List<?> rest) {
        var cells = new ArrayList<Object>(rest);
        cells.add(0, first);
        return cells;
    }
}
