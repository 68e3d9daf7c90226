/** Writes web pages that play experiments and lessons. Start at {@link FigurePage} or {@link Site}; both fill a {@link WebPage}. */
@NullMarked
package dtlab.export.page;

import org.jspecify.annotations.NullMarked;
