/** A loop as the few lines of code that the loop view shows and steps through. Start at {@link ListingBuilder}. */
@NullMarked
package dtlab.core.loop.listing;

import org.jspecify.annotations.NullMarked;
