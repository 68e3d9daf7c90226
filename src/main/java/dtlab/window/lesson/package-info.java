/** A lesson's text, questions and tasks, for a student and for a presenter. Start at {@link LessonPanel}. */
@NullMarked
package dtlab.window.lesson;

import org.jspecify.annotations.NullMarked;
