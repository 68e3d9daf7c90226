/**
 * Gives a lesson or a talk to a room: the slides, the order in which a clicker moves, and what the lecturer's notes
 * show. Start at {@link Lecture}.
 */
@NullMarked
package dtlab.core.player.lecture;

import org.jspecify.annotations.NullMarked;
