/** What the core needs in order to run in a browser: its files, and time for slow work. Start at {@link SlicedScheduler}. */
@NullMarked
package dtlab.web.runtime;

import org.jspecify.annotations.NullMarked;
