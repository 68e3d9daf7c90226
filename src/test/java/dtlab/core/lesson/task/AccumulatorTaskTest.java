package dtlab.core.lesson.task;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.Lessons;
import dtlab.core.text.Lang;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The task of lesson 10 in which students write the accumulator. Each answer is the solution with one change. */
class AccumulatorTaskTest {
    private static final Lesson LESSON = Lesson.read(Lessons.bundled().get(9));

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            false § COCOS § while § if
            false § GODOT § while § if
            false § UNITY § acc -= STEP § acc = 0
            false § JAVASCRIPT § acc += dt § acc = dt
            false § UNITY § Step(STEP); § Step(acc); acc = STEP;
            false § JAVASCRIPT § acc += dt § step(dt)
            true § COCOS § >= STEP § > STEP
            true § GODOT § acc += delta § acc += min(delta, 0.25)
            true § UNITY § new Vector2(x, y) § new Vector2(x + 260 * (acc - STEP), y)
            true § JAVASCRIPT § while (acc >= STEP) § for (let n = Math.floor(acc / STEP); n > 0; n--)
            """)
    void halfAnswersFailAndOtherWholeOnesPass(boolean passes, CourseEngine engine, String was, String now) {
        LessonStep step = LESSON.page(Lang.EN).steps().get(7).in(engine);
        Experiment solution = LESSON.solution(step);
        LaneScript script = solution.top().get(Keys.SCRIPT).orElseThrow();
        assertTrue(script.source().contains(was));
        LaneScript answer = script.withSource(script.source().replace(was, now));
        Experiment attempt = solution.withTop(solution.top().with(Keys.SCRIPT, Optional.of(answer)));
        assertEquals(
                passes, TaskJudge.judge(LESSON, step, attempt, Progress.NONE).isDone());
    }
}
