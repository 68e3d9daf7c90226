/** Small models of what engines offer their scripts, a folder for each. The loops that they run on are in {@code loop.engine}. Start at {@link ScriptEngine}. */
@NullMarked
package dtlab.core.script.engine;

import org.jspecify.annotations.NullMarked;
