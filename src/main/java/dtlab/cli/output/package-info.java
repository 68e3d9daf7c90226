/** Prints results as tables, JSON and CSV. Start at {@link Terminal}. */
@NullMarked
package dtlab.cli.output;

import org.jspecify.annotations.NullMarked;
