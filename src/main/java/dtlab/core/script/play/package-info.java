/** Plays an engine script, for the check and for lanes. Start at {@link ScriptFile}, then {@link Playthrough}. */
@NullMarked
package dtlab.core.script.play;

import org.jspecify.annotations.NullMarked;
