/** The settings that a lane can have. Start at {@link Keys}. */
@NullMarked
package dtlab.core.experiment.settings;

import org.jspecify.annotations.NullMarked;
