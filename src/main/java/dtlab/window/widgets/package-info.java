/** Controls and helpers that know nothing of any one part of the window. Start at {@link CanvasPane} and {@link Command}. */
@NullMarked
package dtlab.window.widgets;

import org.jspecify.annotations.NullMarked;
