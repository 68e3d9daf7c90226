/** The ways to look at a lane, other than its stage. Start at {@link View}. */
@NullMarked
package dtlab.core.draw.view;

import org.jspecify.annotations.NullMarked;
