/** A folder or a zip of code: which of its files are a game's own scripts, and which belong together. Start at {@link CodeFolder}. */
@NullMarked
package dtlab.io.project;

import org.jspecify.annotations.NullMarked;
