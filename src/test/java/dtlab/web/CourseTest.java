package dtlab.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dtlab.cli.Outcome;
import dtlab.core.lesson.Sample;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A student's way through a site of the second lesson and a teacher's own. */
@BrowserTests
class CourseTest {
    private static final String BUILT_IN = "02-multiply-by-dt";
    private static final String MARKUP = "</script><img src=x onerror=alert(1)>";

    @TempDir
    static Path folder;

    private static Path site;
    private final Browser browser = Browser.fresh();

    @BeforeAll
    static void publish() throws IOException {
        String page = Sample.PAGE
                .replace("Who wins?", "![A dot](dot.png)\n\nWho wins " + MARKUP + " at $x^2$?")
                .replace("A summary.", "<!-- SECRET -->\n\nA summary.")
                .replace("GOAL", "At " + MARKUP);
        Sample.write(folder.resolve("race"), "en.md", page);
        ImageIO.write(
                new BufferedImage(7, 5, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("race/dot.png").toFile());
        site = Pages.site(folder, "2", folder.resolve("race").toString());
    }

    @AfterEach
    void nothingWentWrong() {
        assertEquals(List.of(), browser.consoleErrors());
    }

    private void openLesson(String name) {
        browser.open(site, "#lessons").click(".lesson-list [value='" + name + "']");
    }

    private void goToStep(int number) {
        browser.choose(".steps", number);
    }

    @Test
    void workIsJudgedKeptAndHandedIn(@TempDir Path handIns) {
        openLesson(BUILT_IN);
        browser.click(".choice[value=B]")
                .awaitText(".choice.right", "18 px".replace(' ', '\u00A0'))
                .awaitText(".score", "1/6");
        browser.click(".next")
                .awaitText(".step-title", "The players, again")
                .keys("a")
                .text(".choice.wrong");
        assertEquals(1, browser.count(".choice.wrong"));
        assertEquals(1, browser.count(".choice.wrong + .reason"));

        goToStep(7);
        // It meets all the goals, and fails in a run of another length.
        browser.replaceText("textarea", "x = min(420, x + 210 * dt)")
                .awaitText(".task-case", "Not yet")
                .click(".toggle-case")
                .awaitText(".toggle-case", "Back to the task");
        assertEquals(0, browser.count(".task-done"));
        browser.replaceText("textarea", "x += (").awaitText(".code-editor .problem", "Line 1");
        browser.replaceText("textarea", "x += ").keys("210 * dt" + Key.ENTER + "// ");
        browser.devTools("Input.imeSetComposition", Map.of("text", "su'du", "selectionStart", 5, "selectionEnd", 5));
        browser.devTools("Input.insertText", Map.of("text", "速度"));
        browser.awaitText(".task-done", "Task done").awaitText(".score", "2/6").keys(Key.TAB);
        assertEquals(false, browser.eval("document.activeElement.matches('textarea')"));

        browser.await("Object.values(localStorage).filter(value => value.includes('速度')).length == 2");
        browser.reload().awaitStart().awaitText(".task-done", "Task done");
        assertEquals("x += 210 * dt\n// 速度", browser.text("textarea"));

        browser.click(".score")
                .awaitText(".work-total", "predictions 1 of 5 · tasks 1 of 1")
                .awaitText(".missed", "2. The players, again");
        browser.click(".modal .save-work")
                .replaceText(".ask-name input", "李 Ann")
                .keys(Key.ENTER);
        Path file = browser.download(handIns);
        assertEquals("dtlab-李-Ann.json", file.getFileName().toString());
        assertEquals(List.of("李 Ann", 1.0, 1.0, 2.0), grade(handIns.toString()));

        browser.script("localStorage.clear()");
        browser.open(site, "#lessons")
                .awaitText(".course-score", "0/8")
                .upload(".saved-work", file)
                .awaitText(".course-score", "2/8");
    }

    /** The only student's name, solved tasks, right predictions and all predictions. */
    private static List<?> grade(String... arguments) {
        Outcome outcome = Outcome.exactly(Stream.concat(Stream.of("grade", "--format", "json"), Stream.of(arguments))
                .toArray(String[]::new));
        assertEquals(0, outcome.status(), outcome.err());
        var row = (Map<?, ?>) ((List<?>) ((Map<?, ?>) Browser.json(outcome.out())).get("students")).get(0);
        return Stream.of("student", "tasksSolved", "predictionsRight", "predictionsMade")
                .map(row::get)
                .toList();
    }

    @Test
    void aTeachersLessonStaysTextAndWorksOnAPhoneWithNoStorage(@TempDir Path handIns) throws IOException {
        assertFalse(Files.readString(site).contains("SECRET"));
        browser.touchScreen(390, 844)
                .beforeEachPage(
                        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})");
        openLesson("race");
        browser.awaitText(".lesson .warnings", "will be lost").awaitText(".opening", MARKUP);
        assertEquals(
                List.of(1, 1), List.of(browser.count(".lesson img"), browser.count(".formula[aria-label='x^2'] svg")));
        assertEquals(7.0, browser.await("document.querySelector('.lesson img').naturalWidth"));

        browser.click(".choice[value=B]").click(".explanation a").awaitText(".next", "FIXLABEL");
        browser.click(".next").awaitText(".closing", "AFTERFIX").click(".next").awaitText(".goal", MARKUP);
        browser.click(".more-help")
                .awaitText(".task-help .hint", "HINT")
                .click(".more-help")
                .awaitText(".task-help", "CLOSING");
        assertEquals("77", browser.text("[name=fps-field]"));
        assertEquals(true, browser.eval("""
    document.querySelector('.lesson .lanes').getBoundingClientRect().top >= 0
      && document.querySelector('.next').getBoundingClientRect().bottom <= 844
      && document.documentElement.scrollWidth <= 390"""));

        browser.click(".score")
                .replaceText(".student-name", "Bo")
                .click(".modal .save-work")
                .download(handIns);
        assertEquals(
                List.of("Bo", 1.0, 1.0, 1.0),
                grade(handIns.toString(), "--lessons", folder.resolve("race").toString()));
    }

    @Test
    void anAnswerCanBeWrittenInAnEnginesLanguage() {
        openLesson(BUILT_IN);
        goToStep(7);
        browser.click(".open-reference").awaitText(".modal", "lerp(a, b, w)").keys(Key.ESCAPE);
        browser.click(".answer-language [value=godot]").awaitText("textarea", "func _process");
        while (browser.text(".more-help").startsWith("Hint")) {
            browser.click(".more-help");
        }
        browser.click(".more-help").awaitText(".task-done", "Task done").awaitText("textarea", "func _process");
        goToStep(9);
        browser.click(".engines [value=unity]").awaitText(".listing", "MonoBehaviour");
    }
}
