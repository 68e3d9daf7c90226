package dtlab.cli;

import dtlab.cli.output.Csv;
import dtlab.cli.output.Json;
import dtlab.cli.output.Terminal;
import dtlab.core.check.Bug;
import dtlab.core.check.CheckResult;
import dtlab.core.check.Verdict;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The results of {@code check} in each output format, in the order in which the files were given. */
record CheckReport(List<Row> rows, int skipped, Terminal terminal) {
    /**
     * @param isIdle it is a project's script with no code that runs in each frame, which is no failure
     * @param diff the fix as a unified diff, if there is one
     */
    record Row(String file, CheckResult result, boolean isIdle, Supplier<Optional<byte[]>> diff) {
        /** NaN where there is none, which JSON writes as null and CSV as an empty cell. */
        double line() {
            return result.guiltyLine().isPresent() ? result.guiltyLine().getAsInt() : Double.NaN;
        }
    }

    void table() throws IOException {
        var counts = new EnumMap<Verdict, Integer>(Verdict.class);
        List<String> idle = rows.stream()
                .filter(Row::isIdle)
                .map(row -> Names.oneLine(row.file()))
                .toList();
        for (Row row : rows) {
            if (row.isIdle()) {
                continue;
            }
            CheckResult result = row.result();
            counts.merge(result.verdict(), 1, Integer::sum);
            String file = Names.oneLine(row.file());
            terminal.println(
                    Double.isNaN(result.gap())
                            ? Message.of("check.heading", file, result.verdict().title())
                            : Message.of(
                                    "check.heading.gap",
                                    file,
                                    result.verdict().title(),
                                    Numbers.significant(result.gap(), 2)));
            for (Text line : result.explanation()) {
                terminal.println(lang -> "  " + Names.oneLine(line.in(lang)));
            }
        }
        if (!idle.isEmpty()) {
            terminal.println(Message.of("check.idle"));
            for (String file : idle) {
                terminal.println(lang -> "  " + file);
            }
        }
        if (rows.size() > 1) {
            var parts = new ArrayList<Text>();
            counts.forEach((verdict, count) -> parts.add(Message.of("check.count", count, verdict.title())));
            if (!idle.isEmpty()) {
                parts.add(Message.of("check.idle.count", idle.size()));
            }
            terminal.println(Text.EMPTY);
            terminal.println(Message.of("check.summary", rows.size(), Text.join(", ", parts)));
        }
        if (skipped > 0) {
            terminal.println(skippedLine());
        }
    }

    /** For the formats whose standard output has no room for it. */
    void noteSkipped() {
        if (skipped > 0) {
            terminal.report(skippedLine());
        }
    }

    private Text skippedLine() {
        return Message.of("check.skipped", skipped);
    }

    void json() throws IOException {
        var results = new ArrayList<Map<String, Object>>();
        for (Row row : rows) {
            var fields = new LinkedHashMap<String, Object>();
            fields.put("file", row.file());
            fields.put("verdict", Names.of(row.result().verdict()));
            fields.put("gap", row.result().gap());
            fields.put("line", row.line());
            fields.put("explanation", row.result().explanation());
            fields.put("language", row.result().language());
            fields.put("engine", row.result().engine());
            fields.put("assumed", row.result().assumed());
            fields.put(
                    "findings",
                    row.result().bugs().stream().map(CheckReport::finding).toList());
            results.add(fields);
        }
        Json.print(Map.of("results", results), terminal);
    }

    private static Map<String, Object> finding(Bug bug) {
        var fields = new LinkedHashMap<String, Object>();
        fields.put("line", bug.line());
        fields.put("variable", bug.variable());
        fields.put("kind", bug.kind());
        fields.put("message", bug.message());
        fields.put("lesson", bug.lesson());
        return fields;
    }

    /** Standard output holds only the diffs. A file that is named twice gets one, since a second would not apply. */
    void diffs() throws IOException {
        var printed = new HashSet<ByteBuffer>();
        for (Row row : rows) {
            Optional<byte[]> diff = row.diff().get();
            if (diff.isPresent()) {
                if (printed.add(ByteBuffer.wrap(diff.get()))) {
                    terminal.write(diff.get());
                }

            } else if (row.result().verdict() == Verdict.DEPENDENT) {
                terminal.warn(Message.of("cli.fix.none", row.file()));
            }
        }
    }

    void csv() {
        var csv = new Csv(terminal.out());
        csv.row(List.of("file", "verdict", "gap", "line", "explanation", "language", "engine", "assumed", "findings"));
        for (Row row : rows) {
            CheckResult result = row.result();
            csv.row(List.of(
                    row.file(),
                    Names.of(result.verdict()),
                    result.gap(),
                    row.line(),
                    Text.join(" | ", result.explanation()).in(terminal.lang()),
                    result.language(),
                    result.engine(),
                    Text.join(" | ", result.assumed()).in(terminal.lang()),
                    result.bugs().stream()
                            .map(bug -> bug.line() + ":" + bug.variable() + ":" + bug.kind())
                            .collect(Collectors.joining(" | "))));
        }
    }
}
