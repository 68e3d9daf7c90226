/** An engine script as a setting of a lane, and what its variables are in a picture. Start at {@link LaneScript}. */
@NullMarked
package dtlab.core.experiment.script;

import org.jspecify.annotations.NullMarked;
