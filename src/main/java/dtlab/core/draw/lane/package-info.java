/** Paints lanes. Start at {@link LanesPainter}. */
@NullMarked
package dtlab.core.draw.lane;

import org.jspecify.annotations.NullMarked;
