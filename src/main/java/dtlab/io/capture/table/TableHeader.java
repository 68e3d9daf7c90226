package dtlab.io.capture.table;

import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The names of a table's columns.
 *
 * @param names all empty if the table has no header
 * @param line how many lines come before the data
 * @param head the file's first lines
 */
public record TableHeader(List<String> names, char delimiter, int line, List<String> head) {
    private static final int MOST_LISTED = 8;

    public static TableHeader at(List<String> head, int index, char delimiter) {
        return new TableHeader(CsvRow.split(head.get(index), delimiter), delimiter, index + 1, head);
    }

    /** The first of these columns that is there, or -1. */
    public int find(String... wanted) {
        for (String name : wanted) {
            String folded = Names.fold(name);
            for (int i = 0; i < names.size(); i++) {
                if (Names.fold(names.get(i)).equals(folded)) {
                    return i;
                }
            }
        }
        return -1;
    }

    public boolean has(String... all) {
        return Arrays.stream(all).allMatch(name -> find(name) >= 0);
    }

    /** The column that a user names or numbers. */
    public int pick(String wanted) {
        int column = find(wanted);
        if (column < 0 && wanted.matches("\\d{1,6}")) {
            column = Integer.parseInt(wanted) - 1;
        }
        if (column < 0 || column >= names.size()) {
            throw new InputError("capture.column.unknown", Names.quote(wanted), listed(numericColumns()));
        }
        return column;
    }

    /** The first rows of data. */
    public List<List<String>> sample() {
        return head.stream()
                .skip(line)
                .map(text -> CsvRow.split(text, delimiter))
                .toList();
    }

    /** The cells of one column in the first rows, where they are numbers. */
    private Stream<String> numberCells(int column) {
        var row = new CsvRow(delimiter);
        return head.stream()
                .skip(line)
                .map(text -> {
                    row.set(text);
                    return row.text(column);
                })
                .filter(DurationParser::isNumber);
    }

    /** A column's first numbers, in whatever unit they have. */
    public double[] numbers(int column) {
        return numberCells(column)
                .mapToDouble(cell -> DurationParser.plain(DurationParser.withoutUnit(cell)))
                .toArray();
    }

    public boolean namesAUnit() {
        return names.size() > 1
                && names.stream().anyMatch(name -> TimeName.of(name).unit().isPresent());
    }

    /** The unit that a column's name gives, or else its first cells. */
    public Optional<DurationUnit> unit(int column) {
        return TimeName.of(names.get(column))
                .unit()
                .or(() -> numberCells(column).findFirst().flatMap(DurationParser::unitOf));
    }

    /** By name, or by number where they have none. */
    public List<String> numericColumns() {
        List<List<String>> rows = sample();
        return IntStream.range(0, names.size())
                .filter(i -> rows.stream().anyMatch(row -> i < row.size() && DurationParser.isNumber(row.get(i))))
                .mapToObj(i -> names.get(i).isEmpty() ? String.valueOf(i + 1) : names.get(i))
                .toList();
    }

    /** A few names for a message, which must stay short whatever the file holds. */
    public static String listed(List<String> names) {
        return Names.listed(names, MOST_LISTED);
    }
}
