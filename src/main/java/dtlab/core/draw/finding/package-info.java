/** Works out from a run the one thing that each lane shows, in words. Start at {@link Findings}. */
@NullMarked
package dtlab.core.draw.finding;

import org.jspecify.annotations.NullMarked;
