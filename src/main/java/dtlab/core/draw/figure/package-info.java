/** Composes lanes, plots, a legend and a caption into a figure for print. Start at {@link Figure}. */
@NullMarked
package dtlab.core.draw.figure;

import org.jspecify.annotations.NullMarked;
