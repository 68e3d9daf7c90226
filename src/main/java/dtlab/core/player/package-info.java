/** What a front end shows and does, with no controls: the document, undo, playback and where the run comes from. Start at {@link Session}. */
@NullMarked
package dtlab.core.player;

import org.jspecify.annotations.NullMarked;
