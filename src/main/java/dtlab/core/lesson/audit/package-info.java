/** What {@code verify} checks of a lesson by running it. Start at {@link LessonAudit}. */
@NullMarked
package dtlab.core.lesson.audit;

import org.jspecify.annotations.NullMarked;
