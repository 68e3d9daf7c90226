/** The check of an engine script. Stand-ins, chance and collisions make runs part for innocent reasons, so a script is accused only where a difference has a cause that was measured too. Start at {@link Diagnosis}; {@link Mender} finds the fix. */
@NullMarked
package dtlab.core.check.source;

import org.jspecify.annotations.NullMarked;
