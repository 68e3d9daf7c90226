package dtlab.core.player.lms;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.format.Examples;
import dtlab.core.format.TextCodec;
import dtlab.core.lesson.Choice;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.Sample;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonProgress;
import dtlab.core.player.lesson.StepWork;
import dtlab.core.player.state.MemoryStore;
import dtlab.core.player.state.Value;
import dtlab.core.text.Lang;
import dtlab.window.model.Threads;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LmsSessionTest {
    private static final String DATA = "cmi.suspend_data";
    private static final String SCORE = "cmi.core.score.raw";
    private static final String STATUS = "cmi.core.lesson_status";
    private static final String WINNER =
            "## Race\nWho wins?\n\n[Run](race.yaml)\n\n- [ ] Nobody\n- [x] The fast lane\n\n";
    private static final String DRAW =
            "## Fixed\nAnd with dt?\n\n[Run](fixed.yaml)\n\n- [x] A draw\n- [ ] The fast lane again\n\n";

    /** At 3 px a frame, 77 frames make 231 px. */
    private static final String TASK =
            "## Tune\n[Try](race.yaml \"fps\")\n\n```task\ngoals:\n  slow.x = 231: At the flag\nsolution:\n  fps: 77\n```\n\n";

    /** Keeps only what was committed, as an LMS does. */
    private static final class Lms implements LmsApi {
        final Map<String, String> kept = new HashMap<>();
        final Map<String, String> pending = new HashMap<>();
        boolean offline;
        int finishes;

        @Override
        public String get(String element) {
            return pending.getOrDefault(element, kept.getOrDefault(element, ""));
        }

        @Override
        public boolean set(String element, String value) {
            assertTrue(value.length() <= 4096, element);
            pending.put(element, value);
            return true;
        }

        @Override
        public boolean commit() {
            if (!offline) {
                kept.putAll(pending);
            }
            pending.clear();
            return !offline;
        }

        @Override
        public boolean finish() {
            finishes++;
            return true;
        }
    }

    @TempDir
    Path home;

    private final Lms lms = new Lms();
    private List<LessonOutline> course;
    private Session session;
    private LessonProgress progress;
    private LessonPlayer player;
    private LmsSession visit;

    private void publish(String... steps) {
        course = List.of(new LessonOutline(Sample.read(home.resolve("race"), "# Racing\n" + String.join("", steps))));
    }

    private void publishBuiltInLessons() {
        course = Lessons.bundled().stream()
                .map(source -> new LessonOutline(new Lesson(source, source.pages(), Map.of())))
                .toList();
    }

    private MemoryStore visitOnNewComputer() {
        var computer = new MemoryStore();
        visitOn(computer);
        return computer;
    }

    private void visitOn(MemoryStore computer) {
        session = new Session(Examples.load("five-ways"), Threads.DIRECT);
        progress = new LessonProgress(computer);
        player = new LessonPlayer(session, progress, new Value<>(Lang.EN), () -> true);
        visit = new LmsSession(lms, progress, () -> 3725.9);
        visit.resume(course);
    }

    private void predict(int step, int choice) {
        player.open(course.get(0).lesson(), step);
        player.choose(choice);
        visit.report();
    }

    private void setFps(int step, double fps) {
        player.open(course.get(0).lesson(), step);
        SliderSetting.FPS.write(session, fps);
        player.keepAttempt();
        visit.report();
    }

    private StepWork work(int step) {
        return progress.work(course.get(0).lesson().source(), step);
    }

    private String warnings() {
        return visit.warnings().get().stream().map(text -> text.in(Lang.EN)).collect(Collectors.joining("\n"));
    }

    @Test
    void reportsTheScoreStatusPlaceAndTime() {
        lms.kept.put("cmi.core.student_name", "Lee, Ann");
        publish(WINNER, DRAW, TASK);
        visitOnNewComputer();
        assertEquals("Lee, Ann", progress.student());
        assertEquals(List.of("incomplete", "0"), List.of(lms.get(STATUS), lms.get(SCORE)));
        predict(0, 1);
        predict(1, 1);
        assertEquals(List.of("incomplete", "33.33"), List.of(lms.get(STATUS), lms.get(SCORE)));
        setFps(2, 77);
        visit.finish();
        visit.finish();
        lms.kept.remove(DATA);
        assertEquals(
                Map.of(
                        STATUS,
                        "completed",
                        SCORE,
                        "66.67",
                        "cmi.core.score.min",
                        "0",
                        "cmi.core.score.max",
                        "100",
                        "cmi.core.lesson_location",
                        "race:3",
                        "cmi.core.session_time",
                        "01:02:05",
                        "cmi.core.exit",
                        "suspend",
                        "cmi.core.student_name",
                        "Lee, Ann"),
                lms.kept);
        assertEquals(1, lms.finishes);
    }

    @Test
    void resumesOnAnotherComputerAfterTheLessonWasEdited() {
        publish(WINNER, DRAW, TASK);
        visitOnNewComputer();
        predict(0, 0);
        predict(1, 0);
        setFps(2, 77);
        publish(TASK, DRAW.replace("And with dt", "Now with dt"), WINNER);
        visitOnNewComputer();
        assertEquals(new StepWork(-1, true, false, "{\"fps\": 77}", ""), work(0));
        assertEquals(List.of(0, 0), List.of(work(1).choice(), work(2).choice()));
        assertEquals(0, progress.step(course.get(0).lesson().source()));
        assertEquals("", warnings());
    }

    @Test
    void aPredictionDoesNotPassToAQuestionThatItWouldAnswerDifferently() {
        publish(WINNER);
        visitOnNewComputer();
        predict(0, 0);
        publish(DRAW);
        visitOnNewComputer();
        assertEquals(-1, work(0).choice());
    }

    @Test
    void neitherScoreNorStatusGoesDown() {
        publish(WINNER, TASK);
        visitOnNewComputer();
        predict(0, 1);
        setFps(1, 77);
        player.startOver();
        visit.report();
        assertEquals(List.of("completed", "100"), List.of(lms.get(STATUS), lms.get(SCORE)));
        lms.kept.put(DATA, "lost");
        lms.kept.put(STATUS, "passed");
        visitOnNewComputer();
        assertEquals(List.of("passed", "100"), List.of(lms.get(STATUS), lms.get(SCORE)));
    }

    @Test
    void theNewerTryStandsWhicheverSideHasIt() {
        publish(TASK);
        MemoryStore school = visitOnNewComputer();
        setFps(0, 40);
        visitOnNewComputer();
        setFps(0, 50);
        visitOn(school);
        assertEquals("{\"fps\": 50}", work(0).code());

        lms.offline = true;
        setFps(0, 60);
        assertTrue(warnings().contains("did not take"), warnings());
        lms.offline = false;
        visitOn(school);
        visitOnNewComputer();
        assertEquals("{\"fps\": 60}", work(0).code());
    }

    @Test
    void nothingIsWrittenBeforeResumingOrInReview() {
        lms.kept.put(DATA, "earlier work");
        new LmsSession(lms, new LessonProgress(new MemoryStore()), () -> 1).finish();
        assertEquals("earlier work", lms.get(DATA));

        lms.kept.clear();
        lms.kept.put("cmi.core.lesson_mode", "review");
        publish(WINNER);
        visitOnNewComputer();
        predict(0, 1);
        visit.finish();
        assertEquals(Set.of("cmi.core.lesson_mode"), lms.kept.keySet());
        assertTrue(warnings().contains("viewing only"), warnings());
    }

    /** Answers every question rightly, and solves every task with some code. */
    private void doEverything(Function<CourseStep, String> code) {
        course.forEach(progress::follow);
        SuspendData.steps(course).forEach(at -> {
            LessonStep step = at.lesson().steps().get(at.index());
            int right = step.choices().stream().map(Choice::right).toList().indexOf(true);
            boolean task = step.task().isPresent();
            progress.takeIn(
                    at.source(), at.index(), new StepWork(right, task, false, task ? code.apply(at) : "", ""), true);
        });
        visit.report();
    }

    private List<StepWork> allWork() {
        return SuspendData.steps(course)
                .map(at -> progress.work(at.source(), at.index()))
                .toList();
    }

    @Test
    void theWholeCourseFitsWithItsSolutions() {
        publishBuiltInLessons();
        visitOnNewComputer();
        doEverything(at -> "{\"rule\": "
                + TextCodec.quote("// 我的答案 <&>\n"
                        + at.lesson()
                                .steps()
                                .get(at.index())
                                .task()
                                .orElseThrow()
                                .solution()) + "}");
        List<StepWork> done = allWork();
        assertTrue(lms.get(DATA).matches("[\\w.~!=-]+"), lms.get(DATA));
        visitOnNewComputer();
        assertEquals(done, allWork());
        assertEquals("", warnings());
    }

    @Test
    void codeThatDoesNotFitIsNamedAndCostsNoPoint() {
        publishBuiltInLessons();
        MemoryStore first = visitOnNewComputer();
        var random = new Random(1);
        // Each is 600 bytes of noise, so that fewer than six fit in 4096 characters of base64.
        doEverything(at -> "{\"rule\": \"" + new java.math.BigInteger(4800, random).toString(36) + "\"}");
        List<StepWork> done = allWork();
        assertTrue(warnings().contains("no room"), warnings());
        assertTrue(lms.get(DATA).length() > 4096 - 900, "room was left for one more");

        lms.kept.remove(SCORE);
        visitOnNewComputer();
        assertEquals("100", lms.get(SCORE));
        assertTrue(warnings().contains("not on this computer"), warnings());
        assertNotEquals(done, allWork());

        visitOn(first);
        assertEquals(done, allWork());
    }

    @Test
    void everyCutOrSpoiltTextIsSurvived() {
        publish(WINNER, DRAW, TASK);
        visitOnNewComputer();
        predict(0, 1);
        setFps(2, 77);
        String whole = lms.get(DATA);
        for (int i = 0; i < whole.length(); i++) {
            for (String text : List.of(
                    whole.substring(0, i),
                    whole.substring(0, i) + "z" + whole.substring(i + 1),
                    whole.substring(0, i) + "9" + whole.substring(i))) {
                progress = new LessonProgress(new MemoryStore());
                SuspendData.restore(text, progress, course, true);
                assertTrue(List.of("", "{\"fps\": 77}").contains(work(2).code()), text);
                assertTrue(work(0).choice() < 2, text);
            }
        }
    }

    @Test
    void aSecondTabDoesNotReplaceAPrediction() {
        publish(WINNER, DRAW);
        MemoryStore browser = visitOnNewComputer();
        LessonPlayer firstTab = player;
        firstTab.open(course.get(0).lesson(), 0);
        visitOn(browser);
        predict(0, 0);
        predict(1, 1);
        firstTab.followStoredPredictions();
        firstTab.choose(1);
        firstTab.goTo(1);
        firstTab.choose(0);
        assertEquals(List.of(0, 1), List.of(work(0).choice(), work(1).choice()));
    }
}
