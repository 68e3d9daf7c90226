/** Traces a difference to its line, by trying the usual cures. Start at {@link RepairSearch}. */
@NullMarked
package dtlab.core.check.repair;

import org.jspecify.annotations.NullMarked;
