package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.lesson.Lessons;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The first built-in lesson, driven as a student and as a presenter. */
class LessonWindowTest extends WindowFixture {
    @BeforeEach
    void openLesson() {
        interact(() -> context.lessonPlayer().open(Lessons.bundled().get(0)));
        while (Fx.call(() -> context.lessonPlayer().position().get().isEmpty())) {
            settle();
        }
        settle();
    }

    @Test
    void aWrongChoiceGetsItsReasonAfterTheRun() {
        assertFalse(shows("#explanation") || shows("#timeline") || shows("#side"));
        clickOn("#choice-0");
        type(KeyCode.END);
        settle();
        assertTrue(shows("#reason-0") && shows("#explanation"));
        assertShows("180 px", lane(0));
    }

    @Test
    void aTaskOffersOnlyItsControlAndPageKeysWorkFromItsField() {
        interact(() -> context.lessonPlayer().goTo(5));
        settle();
        assertTrue(shows("#fps-slider"));
        assertFalse(shows("#clamp-slider") || shows("#task-done"));
        enter("#fps-field", "120");
        while (Fx.call(() -> context.lessonPlayer().task().isBusy())) {
            settle();
        }
        assertTrue(shows("#task-done"));
        clickOn("#fps-field");
        type(KeyCode.PAGE_UP);
        assertEquals(4, context.lessonPlayer().position().get().orElseThrow().index());
    }

    @Test
    void aPresenterHasLargeTextAHiddenAnswerAndABlankScreen() {
        type(KeyCode.F5);
        settle();
        assertTrue(shows("#band-question"));
        assertFalse(shows("#band-answer") || shows("#top") || shows("#lesson"));
        double smallest = Fx.call(() -> lookup((Node node) -> node instanceof javafx.scene.text.Text && isOnShow(node))
                .queryAllAs(javafx.scene.text.Text.class)
                .stream()
                .mapToDouble(text -> text.getFont().getSize())
                .min()
                .orElse(0));
        assertTrue(smallest >= 24, "the smallest text is " + smallest);
        assertTrue(context.drawStyle().thinnest() * context.zoom().get() >= 3);
        type(KeyCode.PERIOD);
        assertTrue(shows("#blank"));
        type(KeyCode.PAGE_DOWN);
        assertFalse(shows("#blank"));
        type(KeyCode.ESCAPE);
        assertTrue(shows("#lesson"));
    }
}
