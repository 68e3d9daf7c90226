package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.settings.Keys;
import dtlab.window.model.Prompts;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.InputMethodHighlight;
import javafx.scene.input.InputMethodTextRun;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class CodePageTest extends WindowFixture {
    @BeforeEach
    void openFiveWays() {
        open("five-ways");
    }

    private CodeArea openWith(String code) {
        type(KeyCode.E);
        settle();
        CodeArea area = lookup(".code-area").query();
        interact(() -> area.replaceText(code));
        settle();
        return area;
    }

    @Test
    void lettersGoToTheEditorUntilEscape() {
        CodeArea area = openWith("x += 3 * ");
        type(KeyCode.D, KeyCode.T);
        assertEquals(
                "x += 3 * dt",
                context.session().experiment().setup(0).get(Keys.RULE).source());
        assertFalse(context.preferences().dark().get());
        type(KeyCode.ESCAPE, KeyCode.T);
        assertTrue(context.preferences().dark().get());
        assertEquals("x += 3 * dt", area.getText());
    }

    @Test
    void aPastedScriptIsHighlightedBlamedAndHasItsFields() {
        CodeArea area = openWith("speed = 2\nx = 0\nfunction love.update(dt)\n  x = x + speed -- walk\nend\n");
        await("#script-fix");
        await("#show-fix");
        assertTrue(area.getStyleOfChar(3, 20).contains("comment"));
        assertEquals(List.of("guilty"), List.copyOf(area.getParagraph(3).getParagraphStyle()));
        enter("#field-speed", "5");
        assertEquals(
                Map.of("speed", 5.0),
                context.session().experiment().setup(0).script().orElseThrow().fields());
    }

    @Test
    void theChoiceOfEngineStaysAcrossLanesAndItsScriptCanBeCopied() {
        type(KeyCode.E);
        settle();
        MenuButton menu = lookup("#show-as").query();
        interact(() -> {
            menu.show();
            menu.getItems().stream()
                    .filter(item -> item.getText().equals("Unity"))
                    .forEach(MenuItem::fire);
            menu.hide();
            context.session().chosenLane().set(1);
        });
        settle();
        CodeArea script = lookup("#engine-listing .code-area").query();
        assertTrue(isOnShow(script));
        assertShows("x += speed * Time.deltaTime;", script.getText());
        interact(() -> {
            lookup("#copy-code").queryButton().fire();
            assertEquals(script.getText(), Clipboard.getSystemClipboard().getString());
        });
        open("tunnelling");
        interact(() -> context.session()
                .chosenLane()
                .set(context.session().experiment().lanes().size() - 1));
        settle();
        assertTrue(context.session()
                .experiment()
                .setup(context.session().laneIndex())
                .hasRule());
        assertFalse(isOnShow(script));
    }

    @Test
    void pagingWorksBeforeTheEditorIsLaidOut() {
        CodeArea area = openWith("x = 1\ny = 2");
        interact(() -> {
            area.replaceText("x = 3\ny = 4");
            area.moveTo(0);
            area.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.PAGE_DOWN, false, false, false, false));
        });
        assertEquals(11, area.getCaretPosition());
    }

    @Test
    void anErrorIsUnderlinedAndExplained() {
        CodeArea area = openWith("y = 1\nx += sped");
        assertTrue(area.getStyleOfChar(11).contains("mistake"));
        assertFalse(area.getStyleOfChar(9).contains("mistake"));
        assertShows("sped", lookup(".rule-editor .problem").queryLabeled().getText());
    }

    @Test
    void anInputMethodTypesChinese() {
        CodeArea area = openWith("x += 3 // ");
        interact(() -> {
            area.fireEvent(new InputMethodEvent(
                    InputMethodEvent.INPUT_METHOD_TEXT_CHANGED,
                    List.of(new InputMethodTextRun("sudu", InputMethodHighlight.UNSELECTED_RAW)),
                    "",
                    4));
            area.fireEvent(new InputMethodEvent(InputMethodEvent.INPUT_METHOD_TEXT_CHANGED, List.of(), "速度", 0));
        });
        assertEquals("x += 3 // 速度", area.getText());
    }

    private String code() {
        return Fx.call(() -> context.session().experiment().setup(0).code());
    }

    private Set<String> litLines() {
        return Fx.call(() -> lookup("#code-page .gutter").queryAll().stream()
                .filter(gutter -> gutter.getPseudoClassStates().contains(PseudoClass.getPseudoClass("lit")))
                .map(gutter -> ((Label) gutter.lookup(".label")).getText())
                .collect(Collectors.toSet()));
    }

    @Test
    void everyBugIsLitAndOneClickMendsThem() throws Exception {
        String broken = "x += 3\nvx += 2 * dt\ny += 1";
        CodeArea area = openWith(broken);
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> litLines().contains("3"));
        assertEquals(Set.of("1", "3"), litLines());
        clickOn("#show-fix");
        await("#cancel-fix");
        interact(() -> lookup("#cancel-fix").queryButton().fire());
        assertEquals(broken, code());
        clickOn("#show-fix");
        await("#apply-fix");
        interact(() -> lookup("#apply-fix").queryButton().fire());
        assertEquals("x += 180 * dt\nvx += 2 * dt\ny += 60 * dt", code());
        await("#verdict.independent");
        assertEquals(Set.of(), litLines());
        assertFalse(shows("#show-fix"));
        interact(area::undo);
        assertEquals(broken, code());
    }

    @Test
    void aBugsLessonOpensOnlyIfTheWorkMayBeLeft() {
        openWith("x += 7");
        await(".verdict-view .hyperlink");
        answers.unsaved = Prompts.Unsaved.CANCEL;
        clickOn(".verdict-view .hyperlink");
        Fx.pulseRate(0, 0.5);
        assertEquals("x += 7", code());
        answers.unsaved = Prompts.Unsaved.DISCARD;
        clickOn(".verdict-view .hyperlink");
        await("#lesson");
        assertEquals(
                "02-multiply-by-dt",
                context.lessonPlayer()
                        .position()
                        .get()
                        .orElseThrow()
                        .lesson()
                        .source()
                        .name());
    }

    @Test
    void aTaskOffersNoFixBeforeItsLastHint() {
        lesson(2, step -> step.task().isPresent());
        interact(() -> lookup(".code-area").<CodeArea>query().replaceText("x += 3"));
        await("#verdict.dependent");
        assertFalse(shows("#show-fix"));
        interact(() -> context.lessonPlayer().task().hints().set(99));
        await("#show-fix");
    }

    @Test
    void pausedItShowsValuesAndTheVerdict() throws Exception {
        openWith("x += 5");
        interact(() -> context.session().playback().seek(1));
        settle();
        assertShows("x 145 → x 150", lookup(".gutter .values").queryLabeled().getText());
        Node verdict = lookup("#verdict").query();
        WaitForAsyncUtils.waitFor(
                30,
                TimeUnit.SECONDS,
                () -> Fx.call(() -> verdict.getStyleClass().contains("dependent")));
    }
}
