/** The plots under the lanes, the page that chooses them, and the table of frames. Start at {@link PlotsView}. */
@NullMarked
package dtlab.window.plots;

import org.jspecify.annotations.NullMarked;
