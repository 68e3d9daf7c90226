/** The parts of a lesson's text that are more than words: {@link CodeView}, {@link FormulaView} and {@link PictureView}. */
@NullMarked
package dtlab.window.prose;

import org.jspecify.annotations.NullMarked;
