/** A class's hand-ins on disk, as a folder or as a learning platform's zip. Start at {@link dtlab.io.handin.ClassFolder}. */
@NullMarked
package dtlab.io.handin;

import org.jspecify.annotations.NullMarked;
