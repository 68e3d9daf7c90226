package dtlab.ui.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.file.Examples;
import dtlab.lesson.Link;
import dtlab.ui.model.Place.Phase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A lesson of two steps: a question with a fix, and a task. At 260 px/s a clamp of 50 ms halves the speed at 10 FPS. */
class CourseTest {
    private static final String PAGE = """
            # Clamps
            ## Guess
            How far?

            [Run](slow.yaml)

            - [ ] Far
              > No.
            - [x] Near

            It is [130](slow.yaml#b.x).

            [Fix](fast.yaml)
            ## Do
            [Try](slow.yaml "clamp")

            ```task
            goals:
              b.x = 260: Full speed
            solution:
              clamp: 100ms
            ```
            """;

    @TempDir
    Path home;

    private Session session;
    private Course course;
    private FileActions files;

    @BeforeEach
    void write() throws IOException {
        Files.createDirectory(home.resolve("lesson"));
        Files.writeString(home.resolve("lesson/en.md"), PAGE);
        Files.writeString(
                home.resolve("lesson/slow.yaml"),
                "scene: run\nduration: 1s\nfps: 10\nclamp: 50ms\nlanes: [{id: a}, {id: b}]");
        Files.writeString(home.resolve("lesson/fast.yaml"), "scene: run\nduration: 2s");
        start();
    }

    private void start() {
        session = new Session(Examples.load(Examples.OPENING), Threads.DIRECT);
        files = new Answers().actions(session, home);
        course = files.course();
        files.open(home.resolve("lesson"));
    }

    private Place at() {
        return course.place().get().orElseThrow();
    }

    private void watch() {
        IntStream.range(0, 30).forEach(i -> session.pulse(0.1));
    }

    @Test
    void nothingMovesUntilAPredictionIsMade() {
        session.playback().toggle();
        session.playback().seek(1);
        watch();
        assertEquals(0, session.playback().now());
        course.choose(0);
        assertEquals(Phase.RUN, at().phase());
        watch();
        assertEquals(Phase.REVEAL, at().phase());
        course.choose(1);
        assertEquals(0, at().choice());
        course.next();
        assertEquals(2, session.experiment().duration());
    }

    @Test
    void aClickerGoesThroughQuestionRunFreezeRevealAndFix() {
        course.presenting().set(true);
        var seen = new ArrayList<String>();
        for (int click = 0; click < 6; click++) {
            seen.add(at().index() + " " + at().phase() + " "
                    + session.playback().playing().get());
            session.pulse(0.1);
            course.next();
        }
        assertEquals(
                List.of(
                        "0 QUESTION false",
                        "0 RUN true",
                        "0 FREEZE false",
                        "0 REVEAL false",
                        "0 FIX true",
                        "1 QUESTION false"),
                seen);
        course.back();
        course.back();
        assertEquals(List.of(0, Phase.QUESTION), List.of(at().index(), at().phase()));
    }

    @Test
    void aTaskIsJudgedByRunningItAndOnlyItsControlsCount() {
        course.goTo(1);
        assertFalse(course.task().standing().get().isDone());
        Dial.FPS.write(session, 60);
        assertTrue(course.task().standing().get().outcomes().get(0).met());
        assertFalse(course.task().standing().get().isDone());
        session.reset();
        Dial.CLAMP.write(session, 150);
        assertTrue(course.task().standing().get().isDone());
    }

    @Test
    void progressSurvivesARestart() {
        course.choose(0);
        course.goTo(1);
        Dial.CLAMP.write(session, 150);
        assertTrue(files.mayLeave());
        start();
        assertEquals(1, at().index());
        assertEquals(150, Dial.CLAMP.read(session), 1e-9);
        assertTrue(course.bookmarks().isFinished(at().lesson().shelf()));
        course.back();
        assertEquals(List.of(0, Phase.REVEAL), List.of(at().choice(), at().phase()));
        course.startOver();
        assertEquals(Phase.QUESTION, at().phase());
    }

    @Test
    void damagedProgressCountsAsNone() throws IOException {
        course.choose(0);
        course.goTo(1);
        Dial.CLAMP.write(session, 150);
        course.tick();
        Path file = home.resolve("progress.properties");
        Files.writeString(
                file,
                Files.readString(file)
                                .replace("step=1", "step=99")
                                .replace("choice=0", "choice=7")
                                .replace("150ms", "[")
                        + "\\u12");
        start();
        assertEquals(50, Dial.CLAMP.read(session), 1e-9);
        course.back();
        assertEquals(Phase.QUESTION, at().phase());
        Files.write(file, new byte[] {0, -1, 3, 0, 0});
        start();
        assertEquals(0, at().index());
    }

    @Test
    void aFigureShowsItsRunsEndAndLane() {
        course.choose(1);
        course.next();
        course.next();
        course.follow(
                at().page().links().stream().filter(Link::isFigure).findFirst().orElseThrow());
        assertEquals(
                List.of(1.0, 1.0, 1),
                List.of(session.experiment().duration(), session.playback().now(), session.laneIndex()));
    }

    @Test
    void aSavedChangeIsTakenInAndAMistakeIsShownByItsLine() throws IOException {
        Path page = home.resolve("lesson/en.md");
        Files.writeString(page, PAGE.replace("Guess", "Predict").replace("[130]", "[131]"));
        course.tick();
        assertEquals("Predict", at().step().title());
        assertEquals(11, course.loader().problems().get().get(0).line());
        Files.writeString(page, PAGE.replace("fast.yaml", "gone.yaml"));
        course.tick();
        assertEquals("Predict", at().step().title());
        assertEquals(13, course.loader().problems().get().get(0).line());
        Files.writeString(page, PAGE + "\n");
        course.tick();
        assertEquals(List.of(), course.loader().problems().get());
    }
}
