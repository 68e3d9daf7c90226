/** Judges whether a rule depends on the frame rate, by running it. Start at {@link Check}. */
@NullMarked
package dtlab.experiment.check;

import org.jspecify.annotations.NullMarked;
