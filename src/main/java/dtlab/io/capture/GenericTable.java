package dtlab.io.capture;

import dtlab.core.text.InputError;
import dtlab.io.capture.table.CsvRow;
import dtlab.io.capture.table.DurationParser;
import dtlab.io.capture.table.DurationUnit;
import dtlab.io.capture.table.TableHeader;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A table of numbers from no known tool. Its delimiter and header are detected. */
final class GenericTable {
    static final String NAME = "csv";

    /** The comma is last, because beside any of the others it is a decimal mark. */
    static final String DELIMITERS = "\t;|,";

    private static final Pattern DOCUMENT =
            Pattern.compile("(?i)[<%]\\??[a-z!]|\\{|(format|scene|lanes|frames)\\s*:\\s*(\\[|\\S*\\s*$)");
    private static final Pattern CODE = Pattern.compile("[={]|^\\s*\\|");

    /** In a cell, a sign that its line is YAML or code with commas in it: a key, a list item or half a pair of brackets. */
    private static final Pattern SYNTAX =
            Pattern.compile("^\\p{L}[\\p{L}\\d_ .]*+[:：=]|^- |^[^(\\[]*+(?<=[)\\]])$|[(\\[][^()\\[\\]]*+$");

    /** With fewer rows, a number between commas may well be part of a sentence. */
    private static final int LEAST_ROWS = 3;

    private GenericTable() {}

    /** Whether these lines are an experiment, a lesson or a figure, which may hold lists of numbers too. */
    static boolean isDocument(List<String> head) {
        return head.stream().anyMatch(line -> DOCUMENT.matcher(line).lookingAt());
    }

    static Optional<TableHeader> find(List<String> head, String column) {
        char delimiter = delimiter(head);
        TableHeader best = null;
        int above = -1;
        int numeric = 0;
        int other = 0;
        List<String> first = List.of();
        for (int i = 0; i < head.size(); i++) {
            List<String> cells = CsvRow.split(head.get(i), delimiter);
            if (filled(cells) == 0 || isComment(head.get(i))) {
                continue;
            }
            if (cells.stream().noneMatch(DurationParser::isNumber)) {
                TableHeader header = TableHeader.at(head, i, delimiter);
                if (!column.isBlank() && header.has(column)) {
                    return Optional.of(header);
                }
                boolean units =
                        above >= 0 && TableHeader.at(head, above, delimiter).line() > i;
                above = units ? above : i;
                other += numeric > 0 ? 1 : 0;
                continue;
            }
            // A header is the widest row of words that stands just above numbers.
            if (above >= 0) {
                TableHeader header = TableHeader.at(head, above, delimiter);
                int width = filled(header.names());
                if (best == null ? numeric == 0 || width > filled(first) : width > filled(best.names())) {
                    best = header;
                }
            }
            first = numeric++ == 0 ? cells : first;
            above = -1;
        }
        TableHeader header =
                best != null ? best : new TableHeader(Collections.nCopies(first.size(), ""), delimiter, 0, head);
        boolean code = CODE.matcher(String.join(" ", header.names()) + String.join(" ", first))
                        .find()
                || (best != null && head.get(best.line() - 1).startsWith("|"));
        boolean table = numeric > other && !code && !isDocument(head) && (!column.isBlank() || !isSettings(header));
        return table ? Optional.of(header) : Optional.empty();
    }

    /** Whether the rows are lines such as {@code timeScale: 0,5}. In a log that looks like that, the words repeat. */
    private static boolean isSettings(TableHeader header) {
        List<List<String>> rows = rowsWithNumbers(header);
        List<String> wordings = rows.stream()
                .filter(GenericTable::hasSyntax)
                .map(cells -> String.join("", cells).replaceAll("\\P{L}", ""))
                .toList();
        boolean named = filled(header.names()) > 1 && !hasSyntax(header.names());
        return !named
                && 2 * wordings.size() >= rows.size()
                && wordings.size() < LEAST_ROWS * wordings.stream().distinct().count();
    }

    /** Whether it is plainly a table, even where an experiment was expected. */
    static boolean isUnmistakable(TableHeader header) {
        List<List<String>> rows = rowsWithNumbers(header);
        boolean markdown = header.head().get(0).startsWith("|");
        return (rows.size() >= LEAST_ROWS && !markdown)
                || (!hasSyntax(header.names())
                        && rows.stream()
                                .flatMap(List::stream)
                                .allMatch(cell -> cell.isEmpty() || DurationParser.isNumber(cell)));
    }

    private static List<List<String>> rowsWithNumbers(TableHeader header) {
        return header.sample().stream()
                .filter(cells -> !isComment(cells.get(0)) && cells.stream().anyMatch(DurationParser::isNumber))
                .toList();
    }

    private static boolean hasSyntax(List<String> cells) {
        return cells.stream().anyMatch(cell -> SYNTAX.matcher(cell).find());
    }

    /** Whether rows have more numbers than the header has names, as when commas both part cells and mark decimals. */
    static boolean hasSplitDecimals(TableHeader header) {
        int width = header.names().size();
        return header.delimiter() == ','
                && header.sample().stream()
                        .anyMatch(cells ->
                                cells.size() > width && cells.get(width).matches("\\d+"));
    }

    static boolean isComment(String line) {
        return line.startsWith("# ") || line.startsWith("//") || line.startsWith("sep=") || line.startsWith("```");
    }

    private static int filled(List<String> cells) {
        return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    private static char delimiter(List<String> head) {
        List<String> lines = head.stream()
                .filter(line -> !line.isBlank() && !isComment(line))
                .toList();
        for (char delimiter : DELIMITERS.substring(0, DELIMITERS.length() - 1).toCharArray()) {
            if (2
                            * lines.stream()
                                    .filter(line -> CsvRow.split(line.stripTrailing(), delimiter)
                                                    .size()
                                            > 1)
                                    .count()
                    > lines.size()) {
                return delimiter;
            }
        }
        // Lines such as 16,7 are one column, unless a header has two.
        boolean oneColumn = lines.stream()
                .allMatch(line -> line.indexOf(',') < 0 || line.strip().matches("-?\\d+,\\d+"));
        return oneColumn ? ';' : ',';
    }

    /** For when the user gave no column. The header must then show which it is, unless there is only one. */
    static FrameTimeColumn columns(TableHeader header, Optional<DurationUnit> unit) {
        List<String> numeric = header.numericColumns();
        if (numeric.size() == 1 && unit.isPresent()) {
            return new FrameTimeColumn(NAME, header.pick(numeric.get(0)), -1, unit.get(), List.of());
        }
        return NamedColumns.guess(header, unit)
                .orElseThrow(() -> new InputError("capture.column.needed", TableHeader.listed(numeric)));
    }
}
