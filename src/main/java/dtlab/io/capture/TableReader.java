package dtlab.io.capture;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.io.capture.table.CsvRow;
import dtlab.io.capture.table.DurationParser;
import dtlab.io.capture.table.LineReader;
import dtlab.io.capture.table.TableHeader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Streams the rows under a header into frame times. */
final class TableReader {
    /** The most lines that one quoted cell may span. */
    private static final int CELL_LINES = 50;

    /** What a spreadsheet's user calls a row that sums up the others. */
    private static final Pattern SUMMARY =
            Pattern.compile("(?i)(?:(?:grand |sub)?totals?|sum|average|avg|mean|合计|总计|总和|小计|平均值?)[:：]?");

    private final TableHeader header;
    private final FrameTimeColumn columns;
    private final DurationParser durations;
    private final SamplesByProcess processes;
    private final List<Text> warnings;
    private final CsvRow row;

    /** The last line that had a value. */
    private String previous = "";

    private boolean warnedOfGap;

    TableReader(TableHeader header, FrameTimeColumn columns) {
        this.header = header;
        this.columns = columns;
        durations = new DurationParser(columns.unit(), header.delimiter());
        processes = new SamplesByProcess(header);
        warnings = new ArrayList<>(columns.warnings());
        row = new CsvRow(header.delimiter());
    }

    Capture read(LineReader lines, CaptureOptions options) throws IOException {
        for (int i = 0; i < header.line(); i++) {
            lines.next();
        }
        int rows = 0;
        for (String line = lines.next(); line != null && !UnrealFormat.isFooter(line); line = lines.next()) {
            try {
                row.set(columns.repair().apply(line));
                if (row.isOpen() && lines.finished()) {
                    join(lines);
                }
                if (!lines.finished() && isCutOff()) {
                    warnings.add(Message.of("capture.cut", lines.number()));
                } else if (isSummary()) {
                    warnings.add(Message.of("capture.summary", row.text(0)));
                } else if (!GenericTable.isComment(line)) {
                    add();
                }
                if (++rows > SampleList.MOST) {
                    throw new InputError("capture.limit.frames", SampleList.MOST);
                }
            } catch (InputError e) {
                throw e.atLine(lines.number());
            }
        }
        for (SampleList values : processes.all()) {
            if (columns.timestamps()) {
                values.differentiate(header.names().get(columns.value()));
            } else if (columns.format().equals(FrapsFormat.NAME) && columns.value() == header.find("Time (ms)")) {
                FrapsFormat.toLengths(values, warnings::add);
            } else if (values.keepRising()) {
                warnings.add(Message.of("capture.rising"));
            } else if (values.endsInTotal()) {
                warnings.add(Message.of("capture.total"));
            }
        }
        return Capture.of(
                columns.format(),
                processes.finish(),
                options,
                warnings.stream().distinct().toList());
    }

    private boolean countsUp() {
        return columns.timestamps() || columns.format().equals(FrapsFormat.NAME);
    }

    private boolean isSummary() {
        String line = row.line();
        // The regular expression is slow, so cheap tests of the first cell rule out nearly every row first.
        return row.has(1)
                && row.end(0) > 1
                && row.end(0) < 16
                && !Character.isDigit(line.charAt(row.end(0) - 1))
                && line.lastIndexOf('.', row.end(0)) < 0
                && SUMMARY.matcher(row.text(0)).matches();
    }

    private void join(LineReader lines) throws IOException {
        int start = lines.number();
        while (row.isOpen()) {
            String more = lines.next();
            if (more == null || lines.number() - start > CELL_LINES) {
                throw new InputError(Message.of("capture.quote"), "", start, 0);
            }
            row.set(row.line() + " " + more);
        }
    }

    private void add() {
        double seconds;
        try {
            seconds = columns.timestamps()
                    ? durations.sinceFirst(row.text(columns.value()))
                    : durations.seconds(row, columns.value());
            if (columns.addend() >= 0) {
                seconds = Math.rint((seconds + durations.seconds(row, columns.addend())) * 1e12) / 1e12;
            }
        } catch (InputError e) {
            // Files that were joined repeat the header.
            if (row.text(columns.value()).equalsIgnoreCase(header.names().get(columns.value()))) {
                return;
            }
            throw e;
        }
        if (!Double.isNaN(seconds)) {
            processes.of(row).add(seconds);
            previous = row.line();
        } else if (countsUp()) {
            boolean gap = !previous.isEmpty()
                    && !row.text(columns.value() == 0 ? 1 : 0).isEmpty();
            if (gap && !warnedOfGap) {
                warnedOfGap = true;
                warnings.add(Message.of("capture.gap"));
            }
        } else if (!row.text(0).isEmpty()) {
            // A row with no length still counts towards the process with the most rows.
            processes.of(row).add(0);
        }
    }

    /** Many whole files lack the last line break, so a last line is dropped only if it is shorter than the others. */
    private boolean isCutOff() {
        if (row.line().trim().isEmpty() || GenericTable.isComment(row.line())) {
            return false;
        }
        List<String> before = CsvRow.split(previous, header.delimiter());
        // OCAT fills the columns from Motherboard on in its first row only.
        int width = header.has("Motherboard") && header.find("Motherboard") > columns.value()
                ? header.find("Motherboard")
                : header.names().size();
        int last = Math.max(columns.value(), columns.addend());
        if (row.isOpen() || row.size() < Math.min(width, before.size()) || row.size() <= last) {
            return true;
        }
        return row.size() == last + 1 && lacksDigits(last, before);
    }

    /** Whether the line ends within a number: one with fewer decimals than its column otherwise always has. */
    private boolean lacksDigits(int column, List<String> before) {
        String cell = row.text(column);
        if (cell.isEmpty() || cell.endsWith(".") || cell.endsWith(",")) {
            return true;
        }
        if (column >= before.size()) {
            return false;
        }
        int usual = DurationParser.places(before.get(column));
        List<List<String>> earlier =
                header.sample().stream().filter(cells -> column < cells.size()).toList();
        long alike = earlier.stream()
                .filter(cells -> DurationParser.places(cells.get(column)) == usual)
                .count();
        // A short list may be typed by hand, as in 16.7, 16.7, 100.
        int needed = countsUp() ? 2 : SampleList.PATTERN_ROWS;
        return DurationParser.places(cell) < usual && alike >= Math.max(needed, earlier.size() - 1);
    }
}
