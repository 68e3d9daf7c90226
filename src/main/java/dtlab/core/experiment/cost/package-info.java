/** What a run will cost, counted before any step is taken. Start at {@link RunCost}. */
@NullMarked
package dtlab.core.experiment.cost;

import org.jspecify.annotations.NullMarked;
