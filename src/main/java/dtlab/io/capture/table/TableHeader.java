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
    /** A name with a unit is looked for in this many columns. */
    public static final int MOST_SEARCHED = 500;

    private static final int MOST_LISTED = 8;
    private static final int LONGEST_UNIT = 14;

    public static TableHeader at(List<String> head, int index, char delimiter) {
        List<String> names = CsvRow.split(head.get(index), delimiter);
        return new TableHeader(names, delimiter, index + (hasUnitsRow(head, index, delimiter) ? 2 : 1), head);
    }

    /** Whether the names at this index have a row of units under them, as instruments write. */
    private static boolean hasUnitsRow(List<String> head, int index, char delimiter) {
        if (index + 1 >= head.size()) {
            return false;
        }
        List<String> names = CsvRow.split(head.get(index), delimiter);
        List<String> units = CsvRow.split(head.get(index + 1), delimiter);
        return units.size() <= names.size()
                && IntStream.range(0, units.size())
                        .allMatch(i -> units.get(i).isEmpty()
                                || (!names.get(i).isEmpty()
                                        && units.get(i).length() <= LONGEST_UNIT
                                        && !DurationParser.isNumber(units.get(i))))
                && units.stream()
                        .anyMatch(cell -> cell.equals("-") || unitIn(cell).isPresent());
    }

    private static Optional<DurationUnit> unitIn(String cell) {
        return DurationUnit.find(cell.replaceAll("[()\\[\\]（）]", ""));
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
                && names.stream()
                        .limit(MOST_SEARCHED)
                        .anyMatch(name -> TimeName.of(name).unit().isPresent());
    }

    /** The unit that a column's name gives, or else the row of units, or its first cells. */
    public Optional<DurationUnit> unit(int column) {
        var above = new CsvRow(delimiter);
        above.set(line == 0 ? "" : head.get(line - 1));
        return TimeName.of(names.get(column))
                .unit()
                .or(() -> unitIn(above.text(column)))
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
