package dtlab.core.lesson;

import static org.junit.jupiter.api.Assertions.*;

import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.io.document.LessonFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageReaderTest {
    @TempDir
    Path folder;

    private LessonPage read(String page) {
        return Sample.read(folder, page).page(Lang.EN);
    }

    private static List<String> words(List<TextBlock> blocks) {
        return blocks.stream()
                .map(block -> TextSpan.plain(((TextBlock.Paragraph) block).spans()))
                .toList();
    }

    @Test
    void putsEachPartOfAStepInItsPlace() {
        LessonPage page = read(Sample.PAGE);
        assertEquals("Racing", page.title());
        assertEquals(List.of("A summary."), words(page.summary()));
        LessonStep first = page.steps().get(0);
        assertEquals(List.of("Who wins?"), words(first.opening()));
        assertEquals(
                new ExperimentLink("Run it", "race.yaml", "", 13),
                first.setup().orElseThrow().link());
        assertEquals(
                List.of(false, true),
                first.choices().stream().map(Choice::right).toList());
        assertEquals(List.of("REASON"), words(first.choices().get(0).reason()));
        assertEquals(List.of("EXPLANATION 432 px"), words(first.explanation()));
        assertEquals("fixed.yaml", first.fix().orElseThrow().link().file());
        assertEquals(List.of("AFTERFIX"), words(first.closing()));
        LessonStep second = page.steps().get(1);
        assertEquals(
                List.of(new StepControl("fps", "")),
                second.setup().orElseThrow().controls());
        Task task = second.task().orElseThrow();
        assertEquals(List.of(new Goal("slow.x", "=", "231", "", "GOAL", 33)), task.goals());
        assertEquals(List.of("fps=77"), task.solution());
        assertEquals(List.of("HINT"), words(task.hints().get(0)));
        assertEquals(List.of("CLOSING"), words(second.closing()));
    }

    @Test
    void aQuestionWithNoLinkKeepsWhatTheLastOneEndedWith() {
        LessonPage page = read("## A\n\n[a](race.yaml)\n\n[b](fixed.yaml)\n\n## B\n\n- [ ] No\n- [x] Yes");
        assertEquals(
                "fixed.yaml", page.steps().get(1).setup().orElseThrow().link().file());
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "  ", " \t", "\u3000"})
    void spaceAfterALinkDoesNotHideIt(String space) {
        LessonStep step = read("[a](race.yaml)" + space + "\n\nMore.").steps().get(0);
        assertEquals("race.yaml", step.setup().orElseThrow().link().file());
    }

    @Test
    void htmlAndOutsideLinksAreOnlyWords() {
        LessonPage page = read(
                "<script>\nalert(1)</script> [site](https://example.org/a.yaml)\n\n<!-- [90](race.yaml#slow.x) \n");
        assertEquals(
                "<script> alert(1)</script> site (https://example.org/a.yaml)",
                words(page.steps().get(0).opening()).get(0));
        assertEquals(List.of(new ExperimentLink("90", "race.yaml", "slow.x", 4)), page.links());
    }

    @Test
    void aLineThatEndsInAChineseSentenceLeavesNoSpace() {
        assertEquals(List.of("每帧三个 px"), words(read("每帧\n三个\npx").steps().get(0).opening()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsAPageAsWindowsSavesIt(String charset) throws IOException {
        LessonPage plain = read(Sample.PAGE);
        Files.writeString(
                folder.resolve("en.md"),
                "\uFEFF" + Sample.PAGE.replace("\n", "\r\n"),
                java.nio.charset.Charset.forName(charset));
        assertEquals(plain, Lesson.read(new LessonFolder(folder)).page(Lang.EN));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    format: 1       | format: 2          |  2 | newer
    (race.yaml)     | (gone.yaml)        | 13 | no experiment "gone.yaml"
    (race.yaml)     | (/race.yaml)       | 13 | path from the lesson's folder
    - [x] The       | - [ ] The          | 15 | at least one marked
    - [x] The       | - The              | 17 | each beginning with
    AFTERFIX        | [c](race.yaml)     | 23 | start a new step
    "fps"           | "fsp"              | 29 | fsp
    "fps"           | "params.sped"      | 29 | speed
    slow.x = 231    | slow.x is 231      | 33 | is not understood
    solution:       | answer:            | 34 | solution
    fps: 77         | fps: many          | 31 | many
    fps: 77         | ''                 | 31 | a task needs goals
    """)
    void anErrorNamesItsFileAndLine(String old, String typed, int line, String cause) {
        String message = assertThrows(InputError.class, () -> read(Sample.PAGE.replace(old, typed)))
                .getMessage();
        assertTrue(message.startsWith(folder.resolve("en.md") + ":" + line + ": ") && message.contains(cause), message);
    }

    @Test
    void anErrorInAnExperimentNamesThatFile() throws IOException {
        Sample.write(folder, "en.md", Sample.PAGE);
        Files.writeString(folder.resolve("race.yaml"), Sample.RACE.replace("fps: 30", "fps: -1"));
        String message = assertThrows(InputError.class, () -> Lesson.read(new LessonFolder(folder)))
                .getMessage();
        assertTrue(message.startsWith(folder.resolve("race.yaml") + ":6: "), message);
    }

    @Test
    void refusesAnEmptyPageAndEndlessNesting() {
        assertTrue(
                assertThrows(InputError.class, () -> read(" \n")).getMessage().endsWith("the page is empty"));
        assertTrue(assertThrows(InputError.class, () -> read(">".repeat(5000) + " deep"))
                .getMessage()
                .contains("nested"));
    }
}
