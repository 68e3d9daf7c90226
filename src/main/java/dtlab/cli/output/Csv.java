package dtlab.cli.output;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;

/** CSV that a spreadsheet opens safely: numbers are exact, NaN is an empty cell, and text is never a formula. */
public final class Csv {
    private static final String FORMULA_STARTS = "=+-@＝＋－＠";

    private final CsvWriter writer;

    public Csv(Writer out) {
        writer = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(0)
                .build(out);
    }

    /** Writes a row of strings and numbers. */
    public void row(List<?> cells) {
        var texts = new String[cells.size()];
        Arrays.setAll(texts, i -> cell(cells.get(i)));
        writer.writeRecord(texts);
    }

    private static String cell(Object value) {
        if (value instanceof Number number) {
            return Double.isFinite(number.doubleValue()) ? Numbers.exact(number.doubleValue()) : "";
        }
        String text = Names.oneLine(value.toString());
        String start = text.stripLeading();
        return !start.isEmpty() && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0 ? "'" + text : text;
    }
}
