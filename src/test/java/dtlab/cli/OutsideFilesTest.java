package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.cli.output.Terminal;
import dtlab.core.experiment.Experiment;
import dtlab.core.format.Examples;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.Sample;
import dtlab.core.player.Notice;
import dtlab.core.player.Session;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.io.Zips;
import dtlab.io.document.LessonFolder;
import dtlab.io.document.OutsideFiles;
import dtlab.window.model.Answers;
import dtlab.window.model.FileActions;
import dtlab.window.model.LaunchOptions;
import dtlab.window.model.Threads;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Someone's files are in {@code shared}, and beside that folder is a list of marks. */
class OutsideFilesTest {
    private static final String PAGE = "# Race\n\n[Run it](race.yaml)\n";
    private static final String SCRIPT = "x = 0\nfunction love.update(dt)\n  x = x + 2\nend\n";

    private final Session session = new Session(Examples.load("five-ways"), Threads.DIRECT);
    private final Answers answers = new Answers();
    private Path top;
    private Path shared;
    private Path marks;
    private FileActions window;

    @BeforeEach
    void writeTheMarks(@TempDir Path folder) throws IOException {
        top = folder.toRealPath();
        shared = Files.createDirectory(top.resolve("shared"));
        marks = Files.writeString(top.resolve("marks.txt"), "71\n82\n93\n");
        window = answers.actions(session, top);
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(shared.resolve(name), text);
    }

    @Test
    void aLiveFigureTakesNothingFromOutside() throws IOException {
        Path file = write("run.yaml", "scene: run\nframes: {file: ../marks.txt}\n");
        Path page = shared.resolve("run.html");
        Outcome outcome = Outcome.of("render", file.toString(), "-o", page.toString());
        assertEquals(2, outcome.status());
        assertTrue(outcome.err().contains("is outside the folder, and was not read"), outcome.err());
        assertFalse(Files.exists(page));
    }

    private static String slashed(Path path) {
        return path.toString().replace('\\', '/');
    }

    /** The command names the file once and goes on. The window asks once, and leaves the file alone if told to. */
    private void assertNamedAndAsked(String command, Path file, Path outside) {
        Outcome outcome = Outcome.of(command, file.toString());
        assertEquals(0, outcome.status(), outcome.err());
        assertEquals(
                List.of("warning: " + file + " reads outside its folder: " + outside),
                outcome.err().lines().filter(line -> line.contains("outside")).toList());
        Experiment before = session.experiment();
        answers.outsideFiles.clear();
        window.open(file);
        assertEquals(List.of(outside), answers.outsideFiles);
        assertEquals(before, session.experiment());
    }

    private void assertNotPublished(Path lesson) {
        for (String command : List.of("pack", "site")) {
            Path zip = top.resolve("out.zip");
            assertEquals(
                    2,
                    Outcome.of(command, lesson.toString(), "-o", zip.toString()).status(),
                    command);
            assertFalse(Files.exists(zip));
        }
    }

    @Test
    void anExperimentsFramesScriptAndSweep() throws IOException {
        for (String yaml : List.of(
                "frames: ../marks.txt",
                "frames: '..\\marks.txt'",
                "lanes: [{frames: ../marks.txt}, {frames: {file: '" + marks + "', unit: ms}}]",
                "sweep: {vary: frames, values: ['" + slashed(marks) + "']}")) {
            assertNamedAndAsked("run", write("a.yaml", yaml), marks);
        }
        Path script = Files.writeString(top.resolve("main.lua"), SCRIPT);
        assertNamedAndAsked("run", write("a.yaml", "duration: 1s\nscript: ../main.lua"), script);
    }

    @Test
    void theNameOfAScriptThatIsCarriedIsNotFollowedUnasked() throws IOException {
        Path script = Files.writeString(top.resolve("main.lua"), SCRIPT);
        window.open(write("a.yaml", "script: {name: ../main.lua, source: \"" + SCRIPT.replace("\n", "\\n") + "\"}"));
        assertEquals(List.of(script), answers.outsideFiles);
        Files.writeString(script, SCRIPT.replace("2", "3"));
        window.tick();
        assertEquals(SCRIPT, session.experiment().setup(0).code());
    }

    @Test
    void aFiguresSweep() throws IOException {
        Path yaml = write("a.yaml", "duration: 1s\nsweep: {vary: frames, values: ['" + slashed(marks) + "']}");
        Path figure = shared.resolve("a.svg");
        assertEquals(
                0,
                Outcome.of("render", yaml.toString(), "-o", figure.toString()).status());
        assertNamedAndAsked("run", figure, marks);
    }

    @Test
    void whatIsInsideOrTypedNeedsNoWord() throws IOException {
        Files.copy(marks, shared.resolve("own.txt"));
        Path file = write("a.yaml", "frames: ../shared/own.txt");
        assertEquals("", Outcome.of("run", file.toString()).err());
        assertEquals(
                "",
                Outcome.of("run", file.toString(), "--set", "frames=" + slashed(marks))
                        .err());
        window.open(file);
        window.open(marks);
        assertEquals(List.of(), answers.outsideFiles);
    }

    @Test
    void anAnswerCountsForTheFileThatAskedUntilTheWindowCloses() throws IOException {
        Files.copy(marks, top.resolve("more.txt"));
        Path file = write("a.yaml", "title: Both\nlanes: [{frames: ../marks.txt}, {frames: ../more.txt}]");
        window.open(file);
        assertTrue(session.notice().get().words().in(Lang.EN).contains(marks + " is outside the folder"));
        answers.outside = OutsideFiles.Answer.FOLDER;
        window.open(file);
        window.open(file);
        assertEquals("Both", session.experiment().title().in(Lang.EN));
        assertEquals(2, answers.outsideFiles.size());
        answers.outside = OutsideFiles.Answer.FILE;
        window.open(Files.copy(file, shared.resolve("b.yaml")));
        assertEquals(4, answers.outsideFiles.size());
    }

    @Test
    void aLessonsLinksExperimentsAndTasks() throws IOException {
        Path race = Files.writeString(top.resolve("race.yaml"), Sample.RACE);
        Sample.write(shared, "en.md", PAGE.replace("race.yaml", "../race.yaml"));
        assertNamedAndAsked("verify", shared, race);
        assertNotPublished(shared);
        write("en.md", PAGE);
        write("race.yaml", "frames: ../marks.txt");
        assertNamedAndAsked("verify", shared, marks);
        assertNotPublished(shared);
        write("race.yaml", "sweep: {vary: frames, values: ['" + slashed(marks) + "']}");
        assertNamedAndAsked("verify", shared, marks);
        assertNotPublished(shared);
        for (String key : List.of("solution:\n  ", "also:\n  ")) {
            String frames = key + "frames: " + slashed(marks) + "\n";
            Sample.write(
                    shared,
                    "en.md",
                    Sample.PAGE.replace("solution:\n", frames + (key.startsWith("also") ? "solution:\n" : "")));
            assertTrue(Outcome.of("verify", shared.toString()).err().contains("its folder: " + marks), key);
            assertThrows(InputError.class, () -> Lesson.read(new LessonFolder(shared)));
            assertNotPublished(shared);
        }
    }

    @Test
    void aZipReadsNothingFromTheWorkingFolder() throws IOException {
        String sweep = "sweep: {vary: frames, values: ['" + slashed(marks) + "']}";
        String task = Sample.PAGE.replace("fps: 77", "frames: " + slashed(marks));
        for (List<String> texts : List.of(List.of(PAGE, sweep), List.of(task, Sample.RACE))) {
            byte[] zip = Zips.withNamesIn(
                    StandardCharsets.UTF_8,
                    "en.md",
                    texts.get(0),
                    "race.yaml",
                    texts.get(1),
                    "fixed.yaml",
                    Sample.RACE);
            Outcome outcome =
                    Outcome.of("verify", Files.write(top.resolve("a.zip"), zip).toString());
            assertEquals(2, outcome.status());
            assertTrue(outcome.err().contains("can be named only"), outcome.err());
        }
    }

    @Test
    void aTalksLessons() throws IOException {
        Path lesson = Sample.write(top.resolve("race"), "en.md", Sample.PAGE).getParent();
        Path talk = write("talk.yaml", "talk: [{lesson: ../race, step: Predict}, {lesson: ../race, step: Task}]");
        assertNamedAndAsked("verify", talk, lesson);
        assertEquals(2, window.talks().draft().plan().get().faults().size());
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link needs a privilege there")
    void symbolicLinks() throws IOException {
        Files.createSymbolicLink(shared.resolve("game.txt"), marks);
        assertNamedAndAsked("run", write("a.yaml", "frames: game.txt"), marks);
        Files.createSymbolicLink(shared.resolve("up"), top);
        assertNamedAndAsked("run", write("a.yaml", "frames: up/marks.txt"), marks);
        Files.delete(shared.resolve("up"));
        Path page = Sample.write(top.resolve("race"), "en.md", PAGE);
        Files.createSymbolicLink(shared.resolve("linked"), page.getParent());
        assertNamedAndAsked("verify", shared, page.getParent());
        assertNotPublished(shared);
        assertEquals(
                "", Outcome.of("verify", shared.resolve("linked").toString()).err());
        Files.delete(shared.resolve("linked"));
        write("race.yaml", Sample.RACE);
        Files.createSymbolicLink(shared.resolve("en.md"), page);
        assertNamedAndAsked("verify", shared, page);
        assertNotPublished(shared);
    }

    /** Two slashes mean a share on Windows. Here they name the marks, so nothing but the refusal keeps those from being read. */
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the names would be those of shares")
    void theNameOfANetworkShareIsRefusedOutright() throws IOException {
        Files.writeString(top.resolve("main.lua"), SCRIPT);
        Sample.write(top.resolve("race"), "en.md", Sample.PAGE);
        answers.outside = OutsideFiles.Answer.FOLDER;
        for (String share : List.of("/" + top, ("/" + top).replace('/', '\\'))) {
            for (Path file : List.of(
                    write("a.yaml", "frames: '" + share + "/marks.txt'"),
                    write("b.yaml", "script: '" + share + "/main.lua'"),
                    write("c.yaml", "talk: [{lesson: '" + share + "/race', step: Task}]"),
                    write("d.md", PAGE.replace("race.yaml", share + "/race/race.yaml")))) {
                session.notice().set(Notice.NONE);
                window.open(file);
                assertTrue(session.notice().get().isError(), file::toString);
            }
        }
        assertEquals(List.of(), answers.outsideFiles);
    }

    @Test
    void openLeavesSuchAFileToTheWindow() throws IOException {
        var open = new OpenCommand();
        Path file = write("a.yaml", "frames: ../marks.txt");
        open.source = file.toString();
        LaunchOptions options =
                open.options(new Terminal(OutputStream.nullOutputStream(), OutputStream.nullOutputStream()));
        assertNull(options.experiment());
        assertEquals(file, options.later());
    }
}
