/** Words in both languages, the way numbers are written, and the error that users see. Start at {@link Text}. */
@NullMarked
package dtlab.core.text;

import org.jspecify.annotations.NullMarked;
