package dtlab.core.player.lesson;

import dtlab.core.lesson.handin.LessonOutline;
import java.util.List;

/**
 * A student's standing in some lessons, from their stored progress.
 *
 * @param points right predictions and solved tasks
 * @param possible questions and tasks
 * @param finished whether every lesson is
 */
public record CourseScore(int points, int possible, boolean finished) {
    public static CourseScore of(LessonProgress progress, List<LessonOutline> lessons) {
        int points = 0;
        int possible = 0;
        for (LessonOutline lesson : lessons) {
            possible += lesson.questions() + lesson.tasks();
            for (int i = 0; i < lesson.steps().size(); i++) {
                points += progress.work(lesson.lesson().source(), i)
                                .earns(lesson.steps().get(i))
                        ? 1
                        : 0;
            }
        }
        return new CourseScore(
                points,
                possible,
                lessons.stream()
                        .allMatch(lesson -> progress.isFinished(lesson.lesson().source())));
    }

    /** To two decimals. Where nothing is scored, finishing is worth it all. */
    public double percent() {
        return possible == 0 ? (finished ? 100 : 0) : Math.round(10_000.0 * points / possible) / 100.0;
    }
}
