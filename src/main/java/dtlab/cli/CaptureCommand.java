package dtlab.cli;

import dtlab.cli.output.Csv;
import dtlab.cli.output.Json;
import dtlab.cli.output.Terminal;
import dtlab.cli.output.TextTable;
import dtlab.core.format.value.NumberRange;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.io.capture.Capture;
import dtlab.io.capture.CaptureOptions;
import dtlab.io.capture.Captures;
import dtlab.io.capture.FrameSeries;
import dtlab.io.capture.FrameStats;
import dtlab.io.document.ExperimentSources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Says what a frame-time capture holds. */
@Command(name = "capture")
final class CaptureCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "CAPTURE", descriptionKey = "cli.option.capture")
    String source = "";

    @Option(names = "--process", paramLabel = "NAME|ID", descriptionKey = "cli.option.process")
    String process = "";

    @Option(names = "--column", paramLabel = "NAME|NUMBER", descriptionKey = "cli.option.column")
    String column = "";

    @Option(names = "--unit", paramLabel = "s|ms|us|ns", descriptionKey = "cli.option.unit")
    String unit = "";

    @Option(names = "--from", paramLabel = "TIME", descriptionKey = "capture.option.from")
    String from = "0";

    @Option(names = "--to", paramLabel = "TIME", descriptionKey = "capture.option.to")
    String to = "";

    @Mixin
    FormatOption format = new FormatOption();

    @Override
    public int run(Terminal terminal) throws IOException {
        FormatOption.Format chosen = format.get();
        Path file = ExperimentSources.file(source)
                .orElseThrow(() -> new InputError("error.read", Message.of("error.io.missing")).inFile(source));
        double start = NumberRange.UPTIME.parse("--from", from);
        double end = to.isEmpty() ? Double.POSITIVE_INFINITY : NumberRange.UPTIME.parse("--to", to);
        Capture capture = Captures.read(file, new CaptureOptions(process, column, unit), share -> {})
                .between(start, end);
        capture.warnings().forEach(warning -> terminal.warn(new InputError(warning, source, 0, 0)));

        switch (chosen) {
            case TABLE -> table(capture, terminal);
            case JSON -> {
                Map<String, Object> fields = fields(capture);
                fields.put(
                        "processes",
                        capture.series().stream().map(CaptureCommand::figures).toList());
                fields.put("warnings", capture.warnings());
                Json.print(fields, terminal);
            }
            case CSV -> {
                Map<String, Object> fields = fields(capture);
                var csv = new Csv(terminal.out());
                csv.row(List.copyOf(fields.keySet()));
                csv.row(List.copyOf(fields.values()));
            }
        }
        return Main.DONE;
    }

    private static Map<String, Object> fields(Capture capture) {
        Map<String, Object> fields = new LinkedHashMap<>(Map.of("format", capture.format()));
        fields.putAll(figures(capture.chosen()));
        return fields;
    }

    private static Map<String, Object> figures(FrameSeries series) {
        FrameStats stats = FrameStats.of(series.frames());
        var fields = new LinkedHashMap<String, Object>();
        fields.put("process", series.process());
        fields.put("frames", stats.frames());
        fields.put("totalMs", rounded(stats.total() * 1000));
        fields.put("meanMs", rounded(stats.mean() * 1000));
        fields.put("maxMs", rounded(stats.worst() * 1000));
        fields.put("maxAtMs", rounded(stats.worstAt() * 1000));
        fields.put("meanFps", rounded(1 / stats.mean()));
        fields.put("onePercentLowFps", rounded(stats.onePercentLowFps()));
        fields.put("processId", series.processId());
        fields.put("swapChain", series.swapChain());
        return fields;
    }

    /** To the four decimals that capture tools write. */
    private static double rounded(double value) {
        return Math.rint(value * 1e4) / 1e4;
    }

    private static void table(Capture capture, Terminal terminal) throws IOException {
        var table = new TextTable(terminal.lang());
        FrameStats stats = FrameStats.of(capture.chosen().frames());
        table.row(List.of(Message.of("cli.capture.format"), capture.format()));
        if (!capture.chosen().label().isEmpty()) {
            table.row(
                    List.of(Message.of("cli.capture.process"), capture.chosen().label()));
        }
        table.row(List.of(
                Message.of("cli.column.frames"),
                Message.of("cli.capture.frames.value", stats.frames(), Numbers.span(stats.total()))));
        table.row(List.of(Message.of("cli.capture.mean"), rate(stats.mean())));
        table.row(List.of(Message.of("cli.capture.low"), rate(1 / stats.onePercentLowFps())));
        table.row(List.of(
                Message.of("cli.capture.worst"),
                Message.of(
                        "cli.capture.worst.value",
                        millis(stats.worst()),
                        stats.worstIndex() + 1,
                        Numbers.span(stats.worstAt()))));
        for (FrameSeries other : capture.series()) {
            if (!other.equals(capture.chosen())) {
                table.row(List.of(
                        Message.of("cli.capture.other"),
                        Message.of(
                                "cli.capture.other.value",
                                other.label(),
                                other.frames().size())));
            }
        }
        table.print(terminal.out());
    }

    private static String rate(double seconds) {
        return millis(seconds) + " (" + Numbers.significant(1 / seconds, 4) + " FPS)";
    }

    private static String millis(double seconds) {
        return Numbers.significant(seconds * 1000, 5) + " ms";
    }
}
