/** Sums, comparisons, random numbers and tables that give the same bits everywhere. Start at {@link CompensatedSum}. */
@NullMarked
package dtlab.core.math;

import org.jspecify.annotations.NullMarked;
