/** Takes a student or a presenter through a lesson. Start at {@link LessonPlayer}. */
@NullMarked
package dtlab.core.player.lesson;

import org.jspecify.annotations.NullMarked;
