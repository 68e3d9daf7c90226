/** What the check finds in a lane's script, and how the lane then plays and shows it. Start at {@link ScriptStudy}. */
@NullMarked
package dtlab.core.check.lane;

import org.jspecify.annotations.NullMarked;
