/** Reads the frame times that other tools recorded, one {@link TableFormat} for each tool. Start at {@link Captures}. */
@NullMarked
package dtlab.io.capture;

import org.jspecify.annotations.NullMarked;
