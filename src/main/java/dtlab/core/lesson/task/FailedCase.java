package dtlab.core.lesson.task;

import dtlab.core.text.Text;

/**
 * A hidden case in which an answer parts from the solution.
 *
 * @param words the case, what the answer gave in it, and what was wanted, as one sentence
 */
public record FailedCase(HiddenCase hidden, Text words) {}
