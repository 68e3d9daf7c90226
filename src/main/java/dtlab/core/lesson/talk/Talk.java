package dtlab.core.lesson.talk;

import dtlab.core.text.Text;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;

/**
 * A talk as its file gives it. It names its steps and holds none of their text, so it follows the lessons as they are
 * rewritten.
 *
 * @param minutes the planned length, if one was chosen
 */
public record Talk(Text title, OptionalInt minutes, List<StepName> steps) {
    public static final int MOST_STEPS = 200;
    public static final int MOST_MINUTES = 600;

    /** The same talk with the paths of a teacher's lessons rewritten. */
    public Talk withPaths(UnaryOperator<String> change) {
        return new Talk(
                title,
                minutes,
                steps.stream()
                        .map(it -> it.isBuiltIn() ? it : it.inLesson(change.apply(it.lesson())))
                        .toList());
    }
}
