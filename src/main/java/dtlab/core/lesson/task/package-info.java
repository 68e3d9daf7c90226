/** Judging an answer to a task, and checking the task itself. Start at {@link dtlab.core.lesson.task.TaskJudge}. */
@NullMarked
package dtlab.core.lesson.task;

import org.jspecify.annotations.NullMarked;
