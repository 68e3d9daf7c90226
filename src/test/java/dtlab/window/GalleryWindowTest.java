package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.format.Examples;
import dtlab.core.text.Lang;
import java.util.HashSet;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GalleryWindowTest extends WindowFixture {
    private void openGallery() {
        type(KeyCode.X);
        settle();
        targetWindow(lookup("#gallery").<Node>query());
    }

    private boolean isOpen() {
        settle();
        return lookup("#gallery").tryQuery().isPresent();
    }

    private void assertOpened(String name) {
        assertFalse(isOpen());
        assertEquals(Examples.load(name), context.session().experiment());
    }

    @Test
    void typingAndEnterOpenTheBestMatch() {
        openGallery();
        write("spiral death");
        type(KeyCode.ENTER);
        assertOpened("spiral");
    }

    @Test
    void arrowsChooseACardAndNameIt() {
        openGallery();
        type(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.LEFT);
        String second = Examples.names().get(1);
        assertShows(
                Examples.question(second).in(Lang.EN),
                lookup("#gallery-grid").query().getAccessibleText());
        type(KeyCode.ENTER);
        assertOpened(second);
    }

    @Test
    void aSearchThatFindsNothingSaysSoAndEscapeCloses() {
        openGallery();
        write("zzz");
        type(KeyCode.ENTER);
        assertTrue(isOpen() && lookup("#gallery-nothing").query().isVisible());
        assertShows(
                "No example matches \"zzz\"",
                lookup("#gallery-nothing").queryLabeled().getText());
        type(KeyCode.ESCAPE);
        assertOpened(Examples.OPENING);
    }

    @Test
    void unsavedWorkIsAskedAboutFirst() {
        interact(() -> context.session().edit(experiment -> experiment.withDuration(3)));
        openGallery();
        clickOn("#example-" + Examples.names().get(1));
        assertFalse(isOpen());
        assertEquals(1, answers.asked);
        assertEquals(3, context.session().experiment().duration());
    }

    /** A new window that is exactly its least width takes that for a fault of the window manager, and grows back. */
    @ParameterizedTest
    @CsvSource({"901, 540, EN", "1280, 720, ZH", "1280, 720, EN", "1920, 1080, EN"})
    void itFitsTheWindowAndNoQuestionIsCutShort(double width, double height, Lang lang) {
        interact(() -> {
            context.preferences().lang().set(lang);
            // The headless screen cannot resize a window while it is being drawn.
            context.stage().hide();
            context.stage().setWidth(width);
            context.stage().setHeight(height);
            context.stage().show();
        });
        settle();
        assertEquals(width, context.stage().getScene().getWidth());
        openGallery();
        Window dialog = lookup("#gallery").query().getScene().getWindow();
        assertTrue(dialog.getWidth() <= width && dialog.getHeight() <= height);
        var whole = new HashSet<String>();
        for (int row = 0; row < Examples.names().size() / 3 + 1; row++) {
            interact(() -> {
                dialog.getScene().getRoot().applyCss();
                dialog.getScene().getRoot().layout();
                for (Label question : lookup(".gallery-card .question").<Label>queryAll()) {
                    if (question.lookup(".text") instanceof Text shown) {
                        whole.add(shown.getText());
                    }
                }
            });
            type(KeyCode.DOWN);
        }
        type(KeyCode.ESCAPE);
        assertEquals(
                List.of(),
                Examples.names().stream()
                        .filter(name -> !whole.contains(Examples.question(name).in(lang)))
                        .toList());
    }
}
