/** Finds the formulas between dollar signs in Markdown. Their TeX is only carried along. Start at {@link DollarMath}. */
@NullMarked
package dtlab.core.lesson.tex;

import org.jspecify.annotations.NullMarked;
