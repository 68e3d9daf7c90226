/** The disk: reading text as editors save it, and writing files whole or not at all. Start at {@link TextFiles} and {@link AtomicFile}. */
@NullMarked
package dtlab.io;

import org.jspecify.annotations.NullMarked;
