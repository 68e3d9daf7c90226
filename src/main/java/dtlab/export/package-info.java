/** Writes a figure as a file. Start at {@link Exporter}. */
@NullMarked
package dtlab.export;

import org.jspecify.annotations.NullMarked;
