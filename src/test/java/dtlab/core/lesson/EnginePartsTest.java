package dtlab.core.lesson;

import static org.junit.jupiter.api.Assertions.*;

import dtlab.core.experiment.run.Run;
import dtlab.core.lesson.audit.LessonAudit;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Steps that have a part for each engine. */
class EnginePartsTest {
    private static final String UNITY = "class A : MonoBehaviour { void Update() { transform.Translate(%s, 0, 0); } }";
    private static final String GODOT = "extends Node2D\nfunc _process(delta):\n\tposition.x += %s";

    /** Unity's fences are on lines 18 and 24, and Godot's on 30 and 36. */
    private static final String PAGE = """
    # Engines

    ## In your engine

    SHARED

    [Run it](fixed.yaml)

    ```engine
    goals:
      slow.x = fast.x: Together
    ```

    ### Unity 6

    ABOUT THE BUG

    ```csharp bug
    %s
    ```

    ABOUT THE CURE

    ```csharp cure
    %s
    ```

    ### Godot

    ```gdscript bug
    %s
    ```

    ```gdscript cure
    %s
    ```
    """.formatted(
                    UNITY.formatted("3"),
                    UNITY.formatted("180 * Time.deltaTime"),
                    GODOT.formatted("4"),
                    GODOT.formatted("240 * delta"));

    @TempDir
    Path folder;

    private static double x(Lesson lesson, Optional<StepSetup> setup, String lane) {
        return LaneQuantity.of(Run.of(lesson.experiment(setup.orElseThrow())), lane + ".x")
                .value();
    }

    private static List<String> texts(List<TextBlock> blocks) {
        return blocks.stream()
                .map(block -> block instanceof TextBlock.Paragraph words
                        ? TextSpan.plain(words.spans())
                        : ((TextBlock.Code) block).language())
                .toList();
    }

    private static LessonStep step(Lesson lesson) {
        return lesson.page(Lang.EN).steps().get(0);
    }

    @Test
    void eachEngineRunsItsOwnBugAndThenItsCure() {
        Lesson lesson = Sample.read(folder, PAGE);
        LessonStep unity = step(lesson).in(CourseEngine.UNITY);
        assertEquals(List.of("SHARED", "ABOUT THE BUG", "csharp"), texts(unity.opening()));
        assertEquals(List.of("ABOUT THE CURE", "csharp"), texts(unity.closing()));
        assertEquals(30 * 3, x(lesson, unity.setup(), "slow"), 1e-9);
        assertEquals(144 * 3, x(lesson, unity.setup(), "fast"), 1e-9);
        assertEquals(180, x(lesson, unity.fix(), "fast"), 1e-9);

        LessonStep godot = step(lesson).in(CourseEngine.GODOT);
        assertEquals(List.of("SHARED", "gdscript"), texts(godot.opening()));
        assertEquals(30 * 4, x(lesson, godot.setup(), "slow"), 1e-9);
        assertEquals(240, x(lesson, godot.fix(), "slow"), 1e-9);
    }

    @Test
    void aMissingEngineGetsTheFirst() {
        assertEquals(
                Optional.of(CourseEngine.UNITY),
                step(Sample.read(folder, PAGE)).in(CourseEngine.COCOS).engine());
    }

    @Test
    void verifyRunsEveryScript() {
        LessonAudit audit = LessonAudit.of(Sample.read(folder, PAGE));
        assertEquals(List.of(), audit.faults());
        assertEquals(4, audit.scripts());
    }

    private void assertFault(String page, int line, String words) {
        List<InputError> faults = LessonAudit.of(Sample.read(folder, page)).faults();
        assertEquals(List.of(line), faults.stream().map(InputError::line).toList());
        assertTrue(faults.get(0).in(Lang.EN).contains(words), faults.get(0).in(Lang.EN));
    }

    @Test
    void verifyNamesABugThatIsNoneAndACureThatDoesNotCure() {
        assertFault(PAGE.replace("(3,", "(3 * Time.deltaTime,"), 18, "the bug for Unity meets every goal");
        assertFault(PAGE.replace("240 * delta", "240"), 36, "the cure for Godot misses the goal slow.x = fast.x");
    }

    @Test
    void aTranslationMayChangeOnlyTheComments() {
        Sample.write(folder, "zh.md", PAGE.replace("+= 4", "+= 4 # 每帧"));
        assertEquals(List.of(), LessonAudit.of(Sample.read(folder, PAGE)).faults());
        Sample.write(folder, "zh.md", PAGE.replace("+= 4", "+= 5"));
        assertFault(PAGE, 3, "engines, scripts or their goals differ");
    }

    private void assertRefused(String page, int line, String words) {
        InputError error = assertThrows(InputError.class, () -> Sample.read(folder, page));
        assertEquals(line, error.line(), error.in(Lang.EN));
        assertTrue(error.in(Lang.EN).contains(words), error.in(Lang.EN));
    }

    @Test
    void mistakesHaveTheirLines() {
        assertRefused(PAGE.replace("csharp cure", "csharp"), 14, "\"csharp bug\" and then \"csharp cure\"");
        assertRefused(PAGE.replace("### Godot", "### Unity"), 28, "already has a part for Unity");
        assertRefused(PAGE.replace("[Run it](fixed.yaml)", "Run it"), 14, "no experiment to run in");
        assertRefused(PAGE.replace("```engine", "```yaml"), 14, "need an \"engine\" block");
        assertRefused(PAGE.replace("240 * delta", "240 * )"), 39, "en.md");
    }

    @Test
    void aHeadingWithAnEnginesNameIsOtherwiseOnlyAHeading() {
        LessonStep step = step(Sample.read(folder, "## Engines\n\n### Unity\n\n```csharp\nx += 3;\n```\n"));
        assertEquals(Map.of(), step.engines());
        assertInstanceOf(TextBlock.Heading.class, step.opening().get(0));
    }
}
