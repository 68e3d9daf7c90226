/** Paints the timeline, time plots, sweeps and the graph of a capture. Start at {@link TimePlotPainter}. */
@NullMarked
package dtlab.core.draw.plot;

import org.jspecify.annotations.NullMarked;
