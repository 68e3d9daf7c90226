/** The lanes, the timeline and the strip for a capture. Start at {@link LanesView}. */
@NullMarked
package dtlab.window.lanes;

import org.jspecify.annotations.NullMarked;
