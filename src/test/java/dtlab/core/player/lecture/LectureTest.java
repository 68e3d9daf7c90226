package dtlab.core.player.lecture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.format.Examples;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import dtlab.core.lesson.talk.TalkPlan;
import dtlab.core.lesson.talk.Talks;
import dtlab.core.player.Session;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.text.Lang;
import dtlab.io.document.LessonFolder;
import dtlab.window.model.Answers;
import dtlab.window.model.Threads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LectureTest {
    private static final String PAGE = """
            # Parts
            ## Guess
            Spoken aloud. The loop is:

            ```
            x += 3
            ```

            How far? <!-- Take a vote. -->

            [Run](run.yaml)

            - [ ] Far
              > Too few frames.
            - [x] Near

            It is near.

            $$e = g t$$

            [Fix](run.yaml)

            Better.

            And at 5 FPS?

            > [!ANSWER]
            > The same.
            ## Do
            Reach 200.

            [Try](run.yaml "rule")

            ```task
            goals:
              b.x = 200: It arrives
            solution:
              rule: x += 200 * dt
            ```
            ## Read
            Only words.
            """;

    @TempDir
    Path home;

    private final Session session = new Session(Examples.load("five-ways"), Threads.DIRECT);
    private LessonPlayer player;
    private Lecture lecture;
    private double now = 1000;

    @BeforeEach
    void start() {
        player = new Answers().actions(session, home).lessonPlayer();
        lecture = new Lecture(session, player, () -> now);
        player.presenting().set(true);
    }

    private void openOwn() throws IOException {
        Files.writeString(home.resolve("en.md"), PAGE);
        Files.writeString(home.resolve("run.yaml"), "scene: run\nduration: 1s\nrule: x += 3\nlanes: [{id: b}]");
        player.open(LessonFolder.under(home));
    }

    private LessonPosition at() {
        return player.position().get().orElseThrow();
    }

    private String slide() {
        return lecture.shown().get().slide().parts().stream()
                .map(LectureTest::words)
                .collect(Collectors.joining(" | "));
    }

    private static String words(Slide.Part part) {
        if (part instanceof Slide.Caption caption) {
            return caption.words().in(Lang.EN);
        } else if (part instanceof Slide.Listing listing) {
            return listing.lines().stream()
                    .map(line -> (ListingsTest.sign(line) + line.text().strip()).strip())
                    .collect(Collectors.joining("; "));
        } else if (part instanceof Slide.TaskGoal goal) {
            return goal.goal().words();
        } else if (part instanceof Slide.Reason reason) {
            return reason.index() + " " + words(reason.choice().reason().get(0));
        }
        return words(part instanceof Slide.Prose prose ? prose.block() : ((Slide.Answer) part).block());
    }

    private static String words(TextBlock block) {
        return block instanceof TextBlock.Paragraph paragraph
                ? TextSpan.plain(paragraph.spans())
                : block instanceof TextBlock.Formula formula ? formula.tex() : block.toString();
    }

    private List<String> clicks(int count) {
        var seen = new ArrayList<String>();
        for (int click = 0; click < count; click++) {
            seen.add((at().index() + " " + at().phase() + " " + slide()).strip());
            lecture.next();
        }
        return seen;
    }

    private void clickToNextStep() {
        LessonPosition from = at();
        for (int click = 0; at().index() == from.index() && at().lesson().equals(from.lesson()); click++) {
            assertTrue(click < 30, "the clicker is stuck");
            lecture.next();
        }
    }

    @Test
    void eachThingComesWhereAStudentWouldMeetIt() throws IOException {
        openOwn();
        assertEquals(
                List.of(
                        "0 QUESTION The loop is: | x += 3",
                        "0 RUN The loop is: | x += 3",
                        "0 FREEZE The loop is: | x += 3",
                        "0 REVEAL The loop is: | x += 3",
                        "0 REVEAL 0 Too few frames.",
                        "0 REVEAL e = g t",
                        "0 FIX e = g t",
                        "0 FIX And at 5 FPS?",
                        "0 FIX And at 5 FPS? | The same.",
                        "1 QUESTION Goals | It arrives",
                        "1 RUN Goals | It arrives",
                        "1 FREEZE Goals | It arrives",
                        "1 FIX Goals | It arrives | A solution | -x += 3; +x += 200 * dt",
                        "2 QUESTION Only words.",
                        "2 QUESTION Only words."),
                clicks(15));
        assertTrue(session.notice().get().words().in(Lang.EN).contains("last step"));
    }

    @Test
    void backUndoesASlideAndThenAPhase() throws IOException {
        openOwn();
        clicks(5);
        lecture.back();
        assertEquals("0 Too few frames.", slide());
        lecture.back();
        lecture.back();
        assertEquals(List.of("0 QUESTION The loop is: | x += 3"), clicks(1));
    }

    @Test
    void aStudentIsShownNoSlide() throws IOException {
        openOwn();
        player.presenting().set(false);
        assertEquals("", slide());
    }

    @Test
    void theClickerGoesFromLessonFiveToSixAndBack() {
        player.open(Lesson.read(Lessons.bundled().get(4)), Integer.MAX_VALUE);
        clickToNextStep();
        assertEquals("06-which-line-first 0", at().lesson().source().name() + " " + at().index());
        lecture.back();
        assertEquals("05-stalls-and-the-clamp", at().lesson().source().name());
        assertTrue(at().isLast());
    }

    @Test
    void lessonTenShowsItsLoopBeforeTheRun() {
        player.open(Lessons.bundled().get(9));
        assertTrue(slide().contains("while ("), slide());
    }

    @Test
    void anEngineStepShowsItsBugAndThenItsCure() {
        player.engine().set(CourseEngine.COCOS);
        player.open(Lesson.read(Lessons.bundled().get(4)), Integer.MAX_VALUE);
        assertTrue(slide().startsWith("Cocos: the bug") && !slide().contains("Math.min"), slide());
        lecture.nextEngine();
        assertTrue(slide().startsWith("Unity: the bug"), slide());
        clicks(3);
        assertTrue(slide().startsWith("Unity: the cure") && slide().contains("; +dt = Mathf.Min("), slide());
    }

    @Test
    void aTalkGoesAcrossLessonsAndCanBeLeftAndResumed() {
        lecture.give(Talks.plan("talk-15"));
        assertEquals("Four players", at().step().title());
        assertEquals("Next: How long was this frame?", lecture.whatFollows().in(Lang.EN));
        lecture.back();
        assertEquals("Four players", at().step().title());
        clickToNextStep();
        assertEquals("02-multiply-by-dt", at().lesson().source().name());
        assertTrue(lecture.progress(at()).in(Lang.EN).endsWith(" 2/6"));
        lecture.back();
        assertEquals("Four players", at().step().title());

        now += 65;
        player.goTo(0);
        assertFalse(lecture.talk().get().isPresent());
        lecture.goTo(lecture.lastPlace().orElseThrow());
        assertEquals("Four players", at().step().title());
        assertEquals("1:05 / 15:00", lecture.clock().time().in(Lang.EN));
    }

    /** The third of six steps in 15 minutes is due from 5:00 to 7:30. */
    @Test
    void theClockComparesWithThePlan() {
        var third = Optional.of(new TalkPlace(Talks.plan("talk-15"), 2));
        assertEquals(
                List.of(-2L, 0L, 0L, 0L, 3L),
                List.of(180, 300, 450, 500, 630).stream()
                        .map(seconds -> new TalkClock(seconds, third).minutesBehind())
                        .toList());
        assertEquals("61:01", new TalkClock(3661, Optional.empty()).time().in(Lang.EN));
    }

    @ParameterizedTest
    @CsvSource({"talk-15, 15", "talk-50, 50"})
    void aBuiltInTalkIsWholeAndAllowsTwoToThreeMinutesAStep(String name, int minutes) {
        TalkPlan plan = Talks.plan(name);
        assertEquals(List.of(), plan.faults());
        assertEquals(minutes, plan.plannedMinutes());
        assertEquals(2.5, (double) minutes / plan.stops().size(), 0.5);
    }
}
