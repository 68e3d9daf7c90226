/**
 * What a desktop lends to the core: a faster way to run scripts, and the working folder. Start at {@link Desktop}. The
 * command line and the terminal are here too, where they differ between systems.
 */
@NullMarked
package dtlab.io.platform;

import org.jspecify.annotations.NullMarked;
