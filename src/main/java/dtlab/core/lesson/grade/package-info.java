/** Grading hand-ins by running their answers again. Start at {@link dtlab.core.lesson.grade.AnswerSheet}. */
@NullMarked
package dtlab.core.lesson.grade;

import org.jspecify.annotations.NullMarked;
