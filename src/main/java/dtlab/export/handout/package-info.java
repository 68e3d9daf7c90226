/** Writes a lesson as one printable web page. Start at {@link Handout}. */
@NullMarked
package dtlab.export.handout;

import org.jspecify.annotations.NullMarked;
