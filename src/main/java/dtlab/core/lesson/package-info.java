/** Lessons: Markdown pages that set up experiments, ask for predictions and set tasks. Start at {@link Lesson}. */
@NullMarked
package dtlab.core.lesson;

import org.jspecify.annotations.NullMarked;
