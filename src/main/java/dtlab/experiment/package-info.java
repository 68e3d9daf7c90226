/**
 * Immutable settings, and running them into recordings. A run is a pure function of its experiment. Start at {@link
 * Experiment} and {@link Run}.
 */
@NullMarked
package dtlab.experiment;

import org.jspecify.annotations.NullMarked;
