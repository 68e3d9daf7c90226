/** Runs an experiment once for each value of a setting. Start at {@link Sweep}. */
@NullMarked
package dtlab.core.experiment.sweep;

import org.jspecify.annotations.NullMarked;
