package dtlab.io.document;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.talk.TalkPlan;
import dtlab.core.player.lecture.TalkDraft;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TalkFilesTest {
    @TempDir
    Path home;

    private Path lesson;
    private Path file;

    @BeforeEach
    void save() throws IOException {
        lesson = Files.createDirectories(home.resolve("term/mine"));
        file = home.resolve("term/monday.yaml");
        Files.writeString(lesson.resolve("a.yaml"), "scene: run");
        Files.writeString(lesson.resolve("b.yaml"), "scene: jump");
        rewrite("## Run\n[Go](a.yaml)\n## Sum up\nOne.\n## Sum up\nTwo.");
        List<TalkPlan.Stop> own = steps(LessonFolder.under(lesson).get(0));
        var draft = new TalkDraft();
        draft.rename(Lang.EN, "Monday: dt");
        draft.add(0, own);
        draft.add(3, steps(Lessons.bundled().get(0)).subList(1, 2));
        draft.remove(1);
        draft.move(2, -1);
        TalkFiles.write(draft.plan().get().talk(), file);
    }

    private static List<TalkPlan.Stop> steps(LessonSource source) {
        return TalkPlan.Stop.allOf(TalkFiles.pathOf(source), Lesson.read(source), Lang.EN);
    }

    private void rewrite(String page) throws IOException {
        Files.writeString(lesson.resolve("en.md"), page);
    }

    private static List<String> found(Path talk) {
        return TalkFiles.read(talk, OutsideFiles.named(warning -> {})).stops().stream()
                .map(stop -> stop.lesson().source().name() + " " + stop.index())
                .toList();
    }

    @Test
    void aTalkIsSavedAsAFewReadableLines() throws IOException {
        assertEquals("""
                format: 1
                title: "Monday: dt"
                talk:
                  - {lesson: ./mine, step: Run, experiment: a.yaml}
                  - {lesson: 01-pixels-per-frame, step: Four players, experiment: four-devices.yaml}
                  - {lesson: ./mine, step: Sum up (2)}
                """, Files.readString(file));
        assertEquals(List.of("mine 0", "01-pixels-per-frame 1", "mine 2"), found(file));
        assertEquals(8, TalkFiles.read(file).plannedMinutes());
        assertTrue(TalkFiles.isTalk(file));
        assertTrue(TalkFiles.isTalk(Files.writeString(file, "talk:\n  - {lesson: 1")));
        assertFalse(TalkFiles.isTalk(Files.writeString(home.resolve("run.yaml"), "title: A talk\nscene: run")));
    }

    @Test
    void itFollowsStepsThatAreMovedRetitledOrGivenAnotherFile() throws IOException {
        rewrite("## New\n[Go](b.yaml)\n## Sum up\nOne.\n## Sum up\nTwo.\n## Sprint\n[Go](a.yaml)");
        assertEquals(List.of("mine 3", "01-pixels-per-frame 1", "mine 2"), found(file));
        rewrite("## Sum up\nOne.\n## Sum up\nTwo.\n## Run\n[Go](b.yaml)");
        assertEquals(List.of("mine 2", "01-pixels-per-frame 1", "mine 1"), found(file));
    }

    @Test
    void itFollowsFoldersThatAreMoved() throws IOException {
        Path moved = Files.move(home.resolve("term"), home.resolve("next year"));
        assertEquals(3, found(moved.resolve("monday.yaml")).size());
        Files.move(
                moved.resolve("mine"),
                Files.createDirectory(moved.resolve("week 1")).resolve("mine"));
        assertEquals(3, found(moved.resolve("monday.yaml")).size());
    }

    @Test
    void aStepThatIsGoneOrInDoubtIsNamedWithItsLineAndStaysInTheFile() throws IOException {
        rewrite("## Run\n[Go](b.yaml)\n## Other\n[Go](a.yaml)");
        TalkPlan plan = TalkFiles.read(file);
        assertEquals(
                List.of(
                        file + ":4: in the lesson \"mine\", \"Run\" is one step and a.yaml belongs to another; pick"
                                + " the step again",
                        file + ":6: the lesson \"mine\" no longer has the step \"Sum up (2)\"; its steps are \"Run\","
                                + " \"Other\""),
                plan.faults().stream().map(InputError::getMessage).toList());
        TalkFiles.write(plan.talk(), home.resolve("copy.yaml"));
        assertTrue(Files.readString(home.resolve("copy.yaml")).contains("{lesson: ./term/mine, step: Sum up (2)}"));

        Files.delete(lesson.resolve("en.md"));
        assertTrue(TalkFiles.read(file).faults().get(0).getMessage().contains("mine\" is gone"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {format: 2, talk: [], more: 1}               | newer
            talk: []                                     | has no steps
            talk: [{lesson: 1}]                          | step
            talk: [{lesson: 1, stpe: A}]                 | stpe
            talk: [{lesson: /lessons/a, step: A}]        | from the talk's own folder
            {minutes: soon, talk: [{lesson: 1, step: A}]} | soon
            """)
    void aMistakeIsNamed(String yaml, String cause) throws IOException {
        Files.writeString(file, yaml);
        String message =
                assertThrows(InputError.class, () -> TalkFiles.read(file)).getMessage();
        assertTrue(message.startsWith(file + ":1: ") && message.contains(cause), message);
    }

    @Test
    void aTalkOfFormatOneStillOpens() {
        Path stored = Path.of("src/test/resources/dtlab/stored/1/talk.yaml");
        assertEquals(List.of("01-pixels-per-frame 1", "lesson 1", "lesson 0"), found(stored));
        TalkPlan plan = TalkFiles.read(stored, OutsideFiles.named(warning -> {}));
        assertEquals("星期一 10", plan.title().in(Lang.ZH) + " " + plan.plannedMinutes());
    }
}
