/** Measures, outlines and subsets the bundled fonts, without the system's font machinery. Start at {@link Glyph}. */
@NullMarked
package dtlab.export.font;

import org.jspecify.annotations.NullMarked;
