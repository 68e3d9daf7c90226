/** Runs an experiment into one recording for each lane. A run is a pure function of its experiment. Start at {@link Run}. */
@NullMarked
package dtlab.core.experiment.run;

import org.jspecify.annotations.NullMarked;
