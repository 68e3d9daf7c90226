/** Velocity against time, where distance is area. Start at {@link AreaView}. */
@NullMarked
package dtlab.core.draw.view.area;

import org.jspecify.annotations.NullMarked;
