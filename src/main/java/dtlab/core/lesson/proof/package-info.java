/** Finds the slips in a lesson that reading it would pass over. Start at {@link PageProof}. */
@NullMarked
package dtlab.core.lesson.proof;

import org.jspecify.annotations.NullMarked;
