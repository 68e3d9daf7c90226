/** Reads the frame times that other tools recorded. Start at {@link Captures}. */
@NullMarked
package dtlab.capture;

import org.jspecify.annotations.NullMarked;
