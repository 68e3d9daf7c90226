/** What painters draw with: a few primitives, colours by role, and text that fits its box. Lengths are in units that are one pixel in a 1280x720 window. Start at {@link Surface} and {@link Pen}. */
@NullMarked
package dtlab.core.draw.surface;

import org.jspecify.annotations.NullMarked;
