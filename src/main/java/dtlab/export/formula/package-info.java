/** Turns TeX into outlines, which the window and web pages draw alike. Start at {@link FormulaOutline}. */
@NullMarked
package dtlab.export.formula;

import org.jspecify.annotations.NullMarked;
