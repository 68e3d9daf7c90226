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

/** A table of numbers from no known tool. Its delimiter and header are detected; the user names the column and unit. */
final class GenericTable {
    static final String NAME = "csv";

    /** The comma is last, because beside any of the others it is a decimal mark. */
    static final String DELIMITERS = "\t;|,";

    private static final Pattern DOCUMENT =
            Pattern.compile("(?i)[<%]\\??[a-z!]|\\{|(format|scene|lanes|frames)\\s*:\\s*(\\[|\\S*\\s*$)");
    private static final Pattern CODE = Pattern.compile("[={]|^\\s*\\|");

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
                above = i;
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
        return numeric > other && !code && !isDocument(head) ? Optional.of(header) : Optional.empty();
    }

    static boolean isComment(String line) {
        return line.startsWith("# ") || line.startsWith("//") || line.startsWith("sep=");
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

    /** For when the user gave no column. That is accepted only if the table has just one column of numbers. */
    static FrameTimeColumn columns(TableHeader header, Optional<DurationUnit> unit) {
        List<String> numeric = header.numericColumns();
        if (numeric.size() != 1 || unit.isEmpty()) {
            throw new InputError("capture.column.needed", TableHeader.listed(numeric));
        }
        return new FrameTimeColumn(NAME, header.pick(numeric.get(0)), -1, unit.get(), List.of());
    }
}
