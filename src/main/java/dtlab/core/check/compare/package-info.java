/** Runs a script at several frame rates and measures how far the runs differ. Start at {@link Comparison}. */
@NullMarked
package dtlab.core.check.compare;

import org.jspecify.annotations.NullMarked;
