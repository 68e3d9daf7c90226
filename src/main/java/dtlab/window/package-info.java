/** Starts JavaFX and opens the window. Only this package and those below it use JavaFX. Start at {@link Launcher}. */
@NullMarked
package dtlab.window;

import org.jspecify.annotations.NullMarked;
