/** What can be told of a script from its text alone, by the names in it. The check uses it to choose experiments and to word their results. Start at {@link CodeFlow}. */
@NullMarked
package dtlab.core.script.flow;

import org.jspecify.annotations.NullMarked;
