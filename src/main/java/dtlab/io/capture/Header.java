package dtlab.io.capture;

import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The names of a table's columns.
 *
 * @param names all empty if the table has no header
 * @param line how many lines come before the data
 * @param head the file's first lines
 */
record Header(List<String> names, char delimiter, int line, List<String> head) {
    private static final int MOST_LISTED = 8;

    static Header at(List<String> head, int index, char delimiter) {
        return new Header(Row.split(head.get(index), delimiter), delimiter, index + 1, head);
    }

    /** The first of these columns that is there, or -1. */
    int find(String... wanted) {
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

    boolean has(String... all) {
        return Arrays.stream(all).allMatch(name -> find(name) >= 0);
    }

    /** The column that a user names or numbers. */
    int pick(String wanted) {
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
    List<List<String>> sample() {
        return head.stream().skip(line).map(text -> Row.split(text, delimiter)).toList();
    }

    /** By name, or by number where they have none. */
    List<String> numericColumns() {
        List<List<String>> rows = sample();
        return IntStream.range(0, names.size())
                .filter(i -> rows.stream().anyMatch(row -> i < row.size() && Decimals.isNumber(row.get(i))))
                .mapToObj(i -> names.get(i).isEmpty() ? String.valueOf(i + 1) : names.get(i))
                .toList();
    }

    /** A few names for a message, which must stay short whatever the file holds. */
    static String listed(List<String> names) {
        return Names.listed(names, MOST_LISTED);
    }
}
