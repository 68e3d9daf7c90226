/** The lanes, the timeline and the plots under them. Start at {@link LanesView}. */
@NullMarked
package dtlab.window.lanes;

import org.jspecify.annotations.NullMarked;
