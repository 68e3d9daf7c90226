package dtlab.core.lesson.task;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.format.Overrides;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.Sample;
import dtlab.core.lesson.Task;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A teacher's own tasks. The starter moves at the right speed only at 60 FPS. */
class TaskAuditTest {
    private static final String WALK = """
    scene: run
    duration: 2s
    params: {speed: 180}
    rule: x += speed / 60
    lanes: [{id: slow, fps: 30}, {id: fast, fps: 120}]
    """;
    private static final String SOLUTION = "solution: {rule: x += speed * dt}";

    @TempDir
    Path folder;

    private Lesson lesson(String experiment, String controls, String block) throws IOException {
        Files.writeString(folder.resolve("walk.yaml"), experiment);
        return Sample.read(folder, "[Try](walk.yaml \"" + controls + "\")\n\n```task\n" + block + "\n```\n");
    }

    private Lesson walk(String goals, String more) throws IOException {
        return lesson(WALK, "rule", "goals: {" + goals + "}\n" + SOLUTION + "\n" + more);
    }

    private static LessonStep step(Lesson lesson) {
        return lesson.page(Lang.EN).steps().get(0);
    }

    private static String failure(Lesson lesson, String... changes) {
        Experiment attempt = Overrides.apply(
                lesson.experiment(step(lesson).setup().orElseThrow()), List.of(changes), "test", unused -> {});
        TaskResult result = TaskJudge.judge(lesson, step(lesson), attempt, Progress.NONE);
        assertTrue(result.fair() && Task.isDone(result.outcomes()), result::toString);
        return result.failedCase().map(failed -> failed.words().in(Lang.EN)).orElse("");
    }

    private static String english(List<Text> texts) {
        return Text.join("\n", texts).in(Lang.EN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    x += speed * dt        | ''
    x += vx * dt           | ''
    x = 360                | Not yet. With a run of 1 s, x is 360, but the target is 180 (slow).
    x += speed / 30        | Not yet. With twice the frame rate, x is 720, but the target is 360 (slow → 60 FPS).
    x += 180 * dt          | Not yet. With speed = 144, x is 360, but the target is 288 (slow).
    x = speed * (t + dt)   | Not yet. With x starting at 36, x is 360, but the target is 396 (slow).
    """)
    void aTaskGainsHiddenCasesWithNoEdit(String rule, String expected) throws IOException {
        assertEquals(expected, failure(walk("slow.x = 360: Arrives", ""), "rule=" + rule));
    }

    @Test
    void aParamThatTheStudentControlsIsLeftAlone() throws IOException {
        Lesson lesson = lesson(WALK, "rule, params.speed", "goals: {slow.x = 360: Arrives}\n" + SOLUTION);
        assertEquals("", failure(lesson, "rule=x += 2 * speed * dt", "params.speed=90"));
    }

    @Test
    void anAmountPerFrameIsNotDemandedAtOtherRates() throws IOException {
        Lesson lesson = lesson(WALK, "rule", "goals: {slow.x = 360: Arrives}\nsolution: {rule: x += 6}");
        assertEquals("", failure(lesson, "rule=x += 180 * dt"));
    }

    @Test
    void anAnswerMayDifferAsMuchAsTheSolutionsOwnNumbersMay() throws IOException {
        Lesson lesson =
                lesson(WALK, "rule", "goals: {slow.x = 400: Stops}\nsolution: {rule: 'x = min(x + 300 * dt, 400)'}");
        assertEquals("", failure(lesson, "rule=x = min(x + 210 * dt, 400)"));
    }

    @Test
    void listedCasesReplaceTheChosenOnes() throws IOException {
        assertEquals("", failure(walk("slow.x = 360: Arrives", "also: []"), "rule=x = 360"));
        Lesson lesson = walk("slow.x = 360: Arrives", "also:\n  - {duration: 3s, params: {speed: 90}, start: {x: 5}}");
        assertEquals("", failure(lesson, "rule=x += vx * dt"));
        assertEquals(
                "Not yet. With duration = 3s, speed = 90, start.x = 5, x is 545, but the target is 275 (slow).",
                failure(lesson, "rule=x += 180 * dt"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    slow.x = 360: A                  | ''                       | ''
    slow.x = fast.x: A               | ''                       | code that does nothing (x = x)
    slow.x >= 300: A                 | 'also: []'               | typing the result (x = 300)
    slow.x = 360: A                  | 'also: {duration: 1s}'   | a formula of the time that ignores the start
    slow.x = 360: A                  | 'also: {start: {x: 5}}'  | a fixed amount in each frame
    """)
    void warnsOfACheatThatPasses(String goals, String more, String cheat) throws IOException {
        Lesson lesson = walk(goals, more);
        String warned = english(TaskAudit.warnings(lesson, step(lesson)));
        assertTrue(cheat.isEmpty() ? warned.isEmpty() : warned.contains(cheat), warned);
        assertEquals(List.of(), TaskAudit.faults(lesson, step(lesson)));
    }

    @Test
    void warnsOfAnExtremeSetting() throws IOException {
        Lesson lesson = lesson(
                "scene: wall\nstalls: [{at: 1s, for: 1s}]\nlanes: [{id: a}]",
                "clamp",
                "goals: {a.tunnelled = 0: Stops}\nsolution: {clamp: 0.1}");
        String warned = english(TaskAudit.warnings(lesson, step(lesson)));
        assertTrue(warned.contains("an extreme setting (clamp: 0.001s)"), warned);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    also: {rule: x = 1}       | changes something that the student controls
    also: {duration: 1.01s}   | the solution itself goes wrong
    also: {fps: 90}           | fps
    """)
    void aListedCaseThatCannotServeIsAFault(String more, String fault) throws IOException {
        Lesson lesson = walk("slow.x = 360: A, slow.x = fast.x: B", more);
        String found = english(TaskAudit.faults(lesson, step(lesson)));
        assertTrue(found.contains(fault), found);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    slow.x = 360: A       | also: often              | also lists hidden cases
    slow.x = 360: A       | also: [3s]               | also lists hidden cases
    slow.x = 360: A       | also: {lasting: 3s}      | lasting
    slow.x = 360: A       | also: {start: {x: far}}  | start gives variables a number
    slow.x < 360 ± 5: A   | ''                       | a tolerance is
    slow.x = 360 ± far: A | ''                       | a tolerance is
    """)
    void aMistakeInTheBlockIsNamed(String goals, String more, String cause) {
        InputError error = assertThrows(InputError.class, () -> {
            Lesson lesson = walk(goals, more);
            TaskAudit.faults(lesson, step(lesson));
        });
        assertTrue(error.getMessage().contains(cause), error.getMessage());
    }

    /** The starter gives 180 and 720. */
    @ParameterizedTest
    @CsvSource({
        "slow.x = 187 ± 7,true",
        "slow.x = 188 +- 7,false",
        "slow.x = fast.x ± 540,true",
        "slow.x != 183 ± 2,true"
    })
    void aGoalMayHaveATolerance(String goal, boolean met) throws IOException {
        Lesson lesson = walk(goal + ": A", "");
        Experiment start = lesson.experiment(step(lesson).setup().orElseThrow());
        assertEquals(met, Task.isDone(step(lesson).task().orElseThrow().judge(start, Progress.NONE)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14})
    void noObviousCheatPassesATaskOfTheCourse(int number) {
        assertEquals("", english(TaskAudit.warnings(CourseAnswersTest.lesson(number), CourseAnswersTest.task(number))));
    }
}
