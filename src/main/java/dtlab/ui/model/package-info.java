/** The window's state and actions. Nothing here is a control, so tests drive it with no window. Start at {@link Session}. */
@NullMarked
package dtlab.ui.model;

import org.jspecify.annotations.NullMarked;
