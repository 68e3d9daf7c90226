package dtlab.cli.output;

import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Columns for a terminal, where a Chinese character is two cells wide. Columns of numbers are aligned right. */
public final class TextTable {
    private static final String GAP = "  ";

    private final Lang lang;
    private final List<List<String>> rows = new ArrayList<>();
    private final Set<Integer> numeric = new HashSet<>();

    public TextTable(Lang lang) {
        this.lang = lang;
    }

    /** Adds a row of strings, {@link Text}s and numbers. NaN is shown as a dash. */
    public void row(List<?> cells) {
        var row = new ArrayList<String>();
        for (Object cell : cells) {
            if (cell instanceof Number number) {
                numeric.add(row.size());
                row.add(Double.isNaN(number.doubleValue()) ? "-" : Numbers.brief(number.doubleValue()));
            } else {
                row.add(Names.oneLine(cell instanceof Text text ? text.in(lang) : cell.toString()));
            }
        }
        rows.add(row);
    }

    public void print(Writer out) throws IOException {
        var widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                widths[i] = Math.max(widths[i], width(row.get(i)));
            }
        }
        for (List<String> row : rows) {
            var line = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                String padding = " ".repeat(widths[i] - width(row.get(i)));
                line.append(numeric.contains(i) ? padding + row.get(i) : row.get(i) + padding)
                        .append(GAP);
            }
            out.append(line.toString().stripTrailing()).append('\n');
        }
    }

    static int width(String text) {
        return text.codePoints().map(TextTable::cells).sum();
    }

    private static int cells(int c) {
        int type = Character.getType(c);
        if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
            return 0;
        }
        boolean wide = (c >= 0x2E80 && c <= 0xA4CF) // CJK punctuation, kana and ideographs
                || (c >= 0xAC00 && c <= 0xD7A3) // Hangul
                || (c >= 0xF900 && c <= 0xFAFF) // compatibility ideographs
                || (c >= 0xFF01 && c <= 0xFF60) // full-width forms
                || (c >= 0xFFE0 && c <= 0xFFE6) // full-width signs
                || (c >= 0x1F300 && c <= 0x1FAFF) // emoji
                || (c >= 0x20000 && c <= 0x3FFFD); // rare ideographs
        return wide ? 2 : 1;
    }
}
