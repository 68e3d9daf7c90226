/**
 * Lessons: Markdown pages that set up experiments, ask for predictions and set tasks. {@link dtlab.lesson.Lessons}
 * finds them, {@link dtlab.lesson.Lesson} is one that has been read, and {@link dtlab.lesson.Audit} checks what it
 * claims against its runs.
 */
@NullMarked
package dtlab.lesson;

import org.jspecify.annotations.NullMarked;
