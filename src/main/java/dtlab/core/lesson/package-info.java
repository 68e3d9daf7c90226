/** Lessons: Markdown pages that set up experiments, ask for predictions and set tasks. Start at {@link Lesson}; {@link LessonAudit} checks what one claims against its runs. */
@NullMarked
package dtlab.core.lesson;

import org.jspecify.annotations.NullMarked;
