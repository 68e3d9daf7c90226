/** Reads a table's lines, cells and numbers, whichever tool wrote it. Start at {@link CsvRow}. */
@NullMarked
package dtlab.io.capture.table;

import org.jspecify.annotations.NullMarked;
