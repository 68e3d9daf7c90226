/** Judges whether a program depends on the frame rate, by running it. Start at {@link Check}. */
@NullMarked
package dtlab.core.check;

import org.jspecify.annotations.NullMarked;
