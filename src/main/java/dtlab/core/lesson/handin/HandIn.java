package dtlab.core.lesson.handin;

import dtlab.core.text.Text;
import java.util.List;
import java.util.function.Predicate;

/**
 * A student's work: what they answered, and nothing about whether it is right.
 *
 * @param student empty if the file names nobody
 * @param saved when the file was written, in ISO 8601 and UTC, or empty
 * @param unreadable the cause for each answer that had to be left out
 */
public record HandIn(String student, String saved, List<Answer> answers, List<Text> unreadable) {
    static final int FORMAT = 1;

    /** The largest file. It is far more than any student writes, so that one huge answer costs only itself. */
    public static final int MOST_BYTES = 32 << 20;

    public HandIn keeping(Predicate<Answer> wanted) {
        return new HandIn(student, saved, answers.stream().filter(wanted).toList(), unreadable);
    }
}
