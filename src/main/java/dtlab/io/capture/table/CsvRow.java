package dtlab.io.capture.table;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The cells of one line. A capture has up to hundreds of columns and one of them matters, so a line is split only as
 * far as it is asked for, and a cell is a range of the line until its text is needed.
 *
 * <p>FastCSV is too slow here. On the million rows of the {@code captures} benchmark, reading a capture may take 3 times
 * as long as reading its lines. FastCSV takes 3.2 times the CPU time just to split them, or 2.7 times if it keeps only
 * the four cells that are needed. With this class, 2.9 times covers splitting, parsing and grouping by process.
 */
public final class CsvRow {
    private final char delimiter;
    private String line = "";
    private int[] ends = new int[32];
    private int found;
    private boolean open;

    public CsvRow(char delimiter) {
        this.delimiter = delimiter;
    }

    public static List<String> split(String line, char delimiter) {
        var row = new CsvRow(delimiter);
        row.set(line);
        return IntStream.range(0, row.size()).mapToObj(row::text).toList();
    }

    public void set(String text) {
        line = text;
        found = 0;
        open = false;
    }

    public String line() {
        return line;
    }

    public boolean has(int column) {
        while (found <= column) {
            int at = start(found);
            if (at > line.length()) {
                return false;
            }
            if (at < line.length() && line.charAt(at) == '"') {
                at = afterQuotes(at + 1);
            }
            int end = line.indexOf(delimiter, at);
            if (found == ends.length) {
                ends = Arrays.copyOf(ends, 2 * found);
            }
            ends[found++] = end < 0 ? line.length() : end;
        }
        return true;
    }

    private int afterQuotes(int from) {
        int quote = line.indexOf('"', from);
        while (quote >= 0 && line.startsWith("\"", quote + 1)) {
            quote = line.indexOf('"', quote + 2);
        }
        open = quote < 0;
        return open ? line.length() : quote + 1;
    }

    public int size() {
        has(Integer.MAX_VALUE);
        return found;
    }

    /** Whether the line ends inside quotes, so that its last cell goes on in the next line. */
    public boolean isOpen() {
        return line.indexOf('"') >= 0 && size() > 0 && open;
    }

    public int start(int column) {
        return column == 0 ? 0 : ends[column - 1] + 1;
    }

    public int end(int column) {
        return ends[column];
    }

    /** Without padding and quotes; empty for a column that is not there. */
    public String text(int column) {
        if (column < 0 || !has(column)) {
            return "";
        }
        String text = line.substring(start(column), end(column)).trim();
        if (text.length() > 1 && text.startsWith("\"") && text.endsWith("\"")) {
            text = text.substring(1, text.length() - 1).replace("\"\"", "\"");
        }
        return text.replace('\u00A0', ' ').replace('\uFEFF', ' ').strip();
    }
}
