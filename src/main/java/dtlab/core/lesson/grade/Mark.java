package dtlab.core.lesson.grade;

import dtlab.core.lesson.handin.Answer;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.text.Text;
import java.util.Comparator;

/**
 * How a student did at one step.
 *
 * @param index the step's, from 0, in the lesson as it is now
 * @param choice the prediction, from 0; -1 for a task
 * @param earned whether the prediction is right, or the task solved
 * @param cause why a task is not solved
 * @param answer as the hand-in has it
 */
public record Mark(LessonOutline lesson, int index, int choice, boolean earned, Text cause, Answer answer) {
    static final Comparator<Mark> IN_COURSE_ORDER =
            Comparator.comparing((Mark mark) -> mark.lesson().name()).thenComparingInt(Mark::index);

    public boolean isTask() {
        return choice < 0;
    }
}
