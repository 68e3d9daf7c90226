/**
 * What a desktop lends to the core: a faster way to run scripts, and the working folder. Start at {@link Desktop}.
 */
@NullMarked
package dtlab.io.platform;

import org.jspecify.annotations.NullMarked;
