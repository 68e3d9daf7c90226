/** When frames happen, and what a clock says about them. All times are in seconds, and nothing here reads a real clock. Start at {@link FrameSource}. */
@NullMarked
package dtlab.core.time;

import org.jspecify.annotations.NullMarked;
