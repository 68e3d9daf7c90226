package dtlab.io.capture;

import dtlab.core.text.Text;
import java.util.List;

/**
 * Where a table keeps its frame times.
 *
 * @param addend a column that is added to {@code value}, or -1
 */
record Columns(String format, int value, int addend, TimeUnit unit, List<Text> warnings) {}
