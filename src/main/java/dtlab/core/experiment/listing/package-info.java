/** Writes a lane's built-in listing as a whole script for an engine. Start at {@link EngineListings}. */
@NullMarked
package dtlab.core.experiment.listing;

import org.jspecify.annotations.NullMarked;
