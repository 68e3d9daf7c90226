package dtlab.io.capture;

import dtlab.core.text.Text;
import dtlab.io.capture.table.DurationUnit;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Where a table keeps its frame times.
 *
 * @param value the index of the column
 * @param addend a column that is added to {@code value}, or -1
 * @param timestamps whether the column says when each frame began, so that its differences are the lengths
 * @param repair is given each line in turn, before it is split
 */
record FrameTimeColumn(
        String format,
        int value,
        int addend,
        DurationUnit unit,
        List<Text> warnings,
        boolean timestamps,
        UnaryOperator<String> repair) {
    FrameTimeColumn(String format, int value, int addend, DurationUnit unit, List<Text> warnings) {
        this(format, value, addend, unit, warnings, false, UnaryOperator.identity());
    }
}
