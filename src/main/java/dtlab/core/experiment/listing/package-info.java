/** Writes whole scripts for engines. Start at {@link EngineListings} for a lane's built-in listing, and at {@link RuleTranslation} for a rule. */
@NullMarked
package dtlab.core.experiment.listing;

import org.jspecify.annotations.NullMarked;
