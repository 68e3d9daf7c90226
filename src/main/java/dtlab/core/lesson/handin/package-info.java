/**
 * The file in which a student hands in their work, and how its answers find their steps in a lesson that has been
 * rewritten. Start at {@link dtlab.core.lesson.handin.HandIn}, then {@link dtlab.core.lesson.handin.StepId}.
 */
@NullMarked
package dtlab.core.lesson.handin;

import org.jspecify.annotations.NullMarked;
