package dtlab.window.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.format.Examples;
import dtlab.core.lesson.ExperimentLink;
import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.lesson.LessonPosition.Phase;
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
class LessonPlayerTest {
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
    private LessonPlayer lessonPlayer;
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
        session = new Session(Examples.load("five-ways"), Threads.DIRECT);
        files = new Answers().actions(session, home);
        lessonPlayer = files.lessonPlayer();
        files.open(home.resolve("lesson"));
    }

    private LessonPosition at() {
        return lessonPlayer.position().get().orElseThrow();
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
        lessonPlayer.choose(0);
        assertEquals(Phase.RUN, at().phase());
        watch();
        assertEquals(Phase.REVEAL, at().phase());
        lessonPlayer.choose(1);
        assertEquals(0, at().choice());
        lessonPlayer.next();
        assertEquals(2, session.experiment().duration());
    }

    @Test
    void aClickerGoesThroughQuestionRunFreezeRevealAndFix() {
        lessonPlayer.presenting().set(true);
        var seen = new ArrayList<String>();
        for (int click = 0; click < 6; click++) {
            seen.add(at().index() + " " + at().phase() + " "
                    + session.playback().playing().get());
            session.pulse(0.1);
            lessonPlayer.next();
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
        lessonPlayer.back();
        lessonPlayer.back();
        assertEquals(List.of(0, Phase.QUESTION), List.of(at().index(), at().phase()));
    }

    @Test
    void aTaskIsJudgedByRunningItAndOnlyItsControlsCount() {
        lessonPlayer.goTo(1);
        assertFalse(lessonPlayer.task().standing().get().isDone());
        SliderSetting.FPS.write(session, 60);
        assertTrue(lessonPlayer.task().standing().get().outcomes().get(0).met());
        assertFalse(lessonPlayer.task().standing().get().isDone());
        session.reset();
        SliderSetting.CLAMP.write(session, 150);
        assertTrue(lessonPlayer.task().standing().get().isDone());
    }

    @Test
    void progressSurvivesARestart() {
        lessonPlayer.choose(0);
        lessonPlayer.goTo(1);
        SliderSetting.CLAMP.write(session, 150);
        assertTrue(files.mayLeave());
        start();
        assertEquals(1, at().index());
        assertEquals(150, SliderSetting.CLAMP.read(session), 1e-9);
        assertTrue(lessonPlayer.progress().isFinished(at().lesson().source()));
        lessonPlayer.back();
        assertEquals(List.of(0, Phase.REVEAL), List.of(at().choice(), at().phase()));
        lessonPlayer.startOver();
        assertEquals(Phase.QUESTION, at().phase());
    }

    @Test
    void damagedProgressCountsAsNone() throws IOException {
        lessonPlayer.choose(0);
        lessonPlayer.goTo(1);
        SliderSetting.CLAMP.write(session, 150);
        files.tick();
        Path file = home.resolve("progress.properties");
        Files.writeString(
                file,
                Files.readString(file)
                                .replace("step=1", "step=99")
                                .replace("choice=0", "choice=7")
                                .replace("150ms", "[")
                        + "\\u12");
        start();
        assertEquals(50, SliderSetting.CLAMP.read(session), 1e-9);
        lessonPlayer.back();
        assertEquals(Phase.QUESTION, at().phase());
        Files.write(file, new byte[] {0, -1, 3, 0, 0});
        start();
        assertEquals(0, at().index());
    }

    @Test
    void aFigureShowsItsRunsEndAndLane() {
        lessonPlayer.choose(1);
        lessonPlayer.next();
        lessonPlayer.next();
        lessonPlayer.follow(at().page().links().stream()
                .filter(ExperimentLink::isFigure)
                .findFirst()
                .orElseThrow());
        assertEquals(
                List.of(1.0, 1.0, 1),
                List.of(session.experiment().duration(), session.playback().now(), session.laneIndex()));
    }

    @Test
    void aSavedChangeIsTakenInAndAMistakeIsShownByItsLine() throws IOException {
        Path page = home.resolve("lesson/en.md");
        Files.writeString(page, PAGE.replace("Guess", "Predict").replace("[130]", "[131]"));
        files.tick();
        assertEquals("Predict", at().step().title());
        assertEquals(11, files.lessonWatcher().problems().get().get(0).line());
        Files.writeString(page, PAGE.replace("fast.yaml", "gone.yaml"));
        files.tick();
        assertEquals("Predict", at().step().title());
        assertEquals(13, files.lessonWatcher().problems().get().get(0).line());
        Files.writeString(page, PAGE + "\n");
        files.tick();
        assertEquals(List.of(), files.lessonWatcher().problems().get());
    }
}
