package dtlab.io.capture;

import dtlab.core.text.Text;
import dtlab.io.capture.table.DurationUnit;
import java.util.List;

/**
 * Where a table keeps its frame times.
 *
 * @param value the index of the column
 * @param addend a column that is added to {@code value}, or -1
 */
record FrameTimeColumn(String format, int value, int addend, DurationUnit unit, List<Text> warnings) {}
