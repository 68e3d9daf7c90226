/** Position against velocity. Start at {@link PhaseView}. */
@NullMarked
package dtlab.core.draw.view.phase;

import org.jspecify.annotations.NullMarked;
