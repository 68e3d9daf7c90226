/** A run made ready to paint. The packages below paint it with neither JavaFX nor AWT, so the window and every export show the same picture. Start at {@link PreparedRun}. */
@NullMarked
package dtlab.core.draw;

import org.jspecify.annotations.NullMarked;
