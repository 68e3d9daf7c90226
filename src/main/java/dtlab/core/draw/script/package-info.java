/** The stage of an engine script: its object moving, turning, growing or fading. Start at {@link ScriptView}. */
@NullMarked
package dtlab.core.draw.script;

import org.jspecify.annotations.NullMarked;
