/** The menu of talks, and the dialog in which a teacher makes one. Start at {@link TalkEditor}. */
@NullMarked
package dtlab.window.talk;

import org.jspecify.annotations.NullMarked;
