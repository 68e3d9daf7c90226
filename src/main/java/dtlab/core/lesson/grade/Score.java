package dtlab.core.lesson.grade;

import java.util.List;
import java.util.function.Predicate;

/**
 * What some marks add up to.
 *
 * @param solutionsShown how many of the solved tasks had their solution shown first, as the hand-in itself says
 */
public record Score(int tasksSolved, int tasksTried, int predictionsRight, int predictionsMade, int solutionsShown) {
    public static Score of(List<Mark> marks) {
        return new Score(
                count(marks, mark -> mark.isTask() && mark.earned()),
                count(marks, Mark::isTask),
                count(marks, mark -> !mark.isTask() && mark.earned()),
                count(marks, mark -> !mark.isTask()),
                count(
                        marks,
                        mark -> mark.isTask() && mark.earned() && mark.answer().solutionShown()));
    }

    private static int count(List<Mark> marks, Predicate<Mark> wanted) {
        return (int) marks.stream().filter(wanted).count();
    }
}
