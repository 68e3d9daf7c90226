/** Finds the experiment that a PNG, SVG or PDF carries. Start at {@link FigureFiles}. */
@NullMarked
package dtlab.io.figure;

import org.jspecify.annotations.NullMarked;
