/** The surfaces and writers of PNG, SVG and PDF. Start at {@link PngWriter}. */
@NullMarked
package dtlab.export.still;

import org.jspecify.annotations.NullMarked;
