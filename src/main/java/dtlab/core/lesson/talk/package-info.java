/**
 * Talks: steps picked from several lessons, in an order of their own. {@link Talk} is what the file says, and {@link
 * TalkPlan} has found each step.
 */
@NullMarked
package dtlab.core.lesson.talk;

import org.jspecify.annotations.NullMarked;
