package dtlab.core.lesson.handin;

import dtlab.core.lesson.CourseEngine;
import java.util.Optional;

/**
 * A prediction, or an answer to a task.
 *
 * @param lessonTitle given for a teacher's lesson, whose folder a student may have renamed; otherwise empty
 * @param step from 1, as the student's copy of the lesson counted it
 * @param stepId a {@link StepId} as text, or empty if the number is all that is known
 * @param choice from 1, or 0 if none was made
 */
public record Answer(
        String lesson,
        String lessonTitle,
        int step,
        String stepId,
        int choice,
        Optional<Changes> set,
        Optional<CourseEngine> engine,
        boolean solutionShown) {

    public static Answer prediction(String lesson, int step, int choice) {
        return new Answer(lesson, "", step, "", choice, Optional.empty(), Optional.empty(), false);
    }

    public static Answer task(String lesson, int step, Changes set) {
        return new Answer(lesson, "", step, "", 0, Optional.of(set), Optional.empty(), false);
    }
}
