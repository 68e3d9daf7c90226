/**
 * Paints recordings on a {@link Surface}. It knows neither JavaFX nor AWT, so the window and every export show the same
 * picture. Lengths are in units that are one pixel in a 1280x720 window. Start at {@link LanePainter}.
 */
@NullMarked
package dtlab.draw;

import org.jspecify.annotations.NullMarked;
