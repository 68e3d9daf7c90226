/** What a running script is told of the world outside it: the time, the keys and its timers. Start at {@link GameClock}. */
@NullMarked
package dtlab.core.script.frame;

import org.jspecify.annotations.NullMarked;
