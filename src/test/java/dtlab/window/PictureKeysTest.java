package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.surface.InkSurface;
import dtlab.core.draw.surface.Pen;
import dtlab.core.experiment.ViewKind;
import dtlab.core.lesson.LessonStep;
import dtlab.core.player.SliderSetting;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.text.Lang;
import dtlab.window.lanes.LanesView;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The opening screen, and the keys and buttons that put its parts away and bring them back. */
class PictureKeysTest extends WindowFixture {
    private void key(KeyCode... keys) {
        type(keys);
        settle();
    }

    /** The words that the lanes are painted with now. */
    private String painted() {
        settle();
        return Fx.call(() -> {
            var ink = new InkSurface();
            lookup("#lanes")
                    .<LanesView>query()
                    .painter()
                    .paint(
                            new Pen(ink, context.drawStyle()),
                            context.session().playback().now());
            return ink.allText();
        });
    }

    @Test
    void theSidePanelOpensOnDemandAndClosesByKeyOrButton() {
        settle();
        assertFalse(shows("#side"));
        key(KeyCode.C);
        assertTrue(shows("#lane-fps"));
        key(KeyCode.C);
        assertFalse(shows("#side"));

        key(KeyCode.E);
        assertTrue(lookup(".code-area").query().isFocused());
        key(KeyCode.ESCAPE);
        assertTrue(shows("#side"), "the first Esc only leaves the editor");
        key(KeyCode.ESCAPE);
        assertFalse(shows("#side"));

        key(KeyCode.E);
        clickOn("#closeSide");
        assertFalse(shows("#side"));
        assertTrue(lookup("#lanes").query().isFocused());
        key(KeyCode.C, KeyCode.P, KeyCode.C);
        assertTrue(shows("#side"), "asking for the settings ends pictures only");
    }

    @Test
    void picturesOnlyLeavesNoWordsButOffersAWayBack() {
        key(KeyCode.END, KeyCode.P);
        assertEquals("", painted());
        assertFalse(shows("#top") || shows("#hint") || shows("#sliders") || shows("#transport"));
        moveTo("#lane-1");
        clickOn("#wholeWindow");
        assertTrue(shows("#top") && shows("#sliders"));
        assertFalse(shows("#wholeWindow"));

        key(KeyCode.P);
        interact(() -> context.files().open(home.resolve("missing.yaml")));
        await("#hint-text");
        assertShows("missing.yaml", lookup("#hint-text").queryLabeled().getText());
    }

    @Test
    void theChosenLaneIsEnlarged() {
        settle();
        clickOn("#lane-2");
        key(KeyCode.Z);
        assertShows("Explicit Euler", lane(0));
        assertFalse(shows("#lane-1"));
        key(KeyCode.DOWN);
        assertShows("Semi-implicit Euler", lane(0));
        key(KeyCode.ESCAPE);
        assertTrue(shows("#lane-4"));
    }

    @Test
    void aCoveredLaneSaysNothingAndCannotBeChosen() {
        openPage("plots");
        clickOn("#plot-tick-x");
        key(KeyCode.END, KeyCode.V, KeyCode.PAGE_DOWN);
        assertShows("dt-scaled", painted());
        assertFalse(painted().contains("Euler") || lane(2).contains("Euler") || shows("#plots"));
        clickOn("#lane-3");
        assertEquals(1, context.session().laneIndex());
        push(KeyCode.SHIFT, KeyCode.V);
        assertShows("Explicit Euler", lane(2));
        assertTrue(shows("#plots"));
    }

    @Test
    void numbersAndViewsAnswerToKeysAndButtons() {
        key(KeyCode.END);
        assertFalse(painted().contains("game time"));
        key(KeyCode.N);
        assertShows("game time", painted());
        assertTrue(lookup("#numbers").<ToggleButton>query().isSelected());
        clickOn("#numbers");
        assertFalse(painted().contains("game time"));

        key(KeyCode.W);
        assertEquals(ViewKind.AREA, context.session().display().view());
        assertTrue(lookup("#view-area").<ToggleButton>query().isSelected());
        clickOn("#view-stage").clickOn("#view-stage");
        assertEquals(ViewKind.STAGE, context.session().display().view());
        assertTrue(lookup("#view-stage").<ToggleButton>query().isSelected());
    }

    @Test
    void homeRestartsAfterADragAndMovesASliderThatTabReached() {
        key(KeyCode.END);
        clickOn("#fps-field");
        key(KeyCode.TAB, KeyCode.HOME);
        assertEquals(5, SliderSetting.FPS.read(context.session()));
        dragSlider(SliderSetting.FPS, 60);
        key(KeyCode.HOME);
        assertEquals(60, SliderSetting.FPS.read(context.session()));
        assertEquals(0, context.session().playback().now());
        key(KeyCode.END);
        assertEquals(60, SliderSetting.FPS.read(context.session()));
    }

    @Test
    void presentingKeepsTheCodeAndTheFindingsAndNamesWhatIsOpen() {
        key(KeyCode.END, KeyCode.F5);
        resize(1280, 720);
        List.of("x += 2", "too slow", "24 px too high", "24 px too low")
                .forEach(words -> assertShows(words, painted()));
        assertShows(
                "One jump, five game loops",
                lookup("#presenter-title").queryLabeled().getText());
        key(KeyCode.P, KeyCode.ESCAPE);
        assertTrue(shows("#sliders") && !shows("#top"), "Esc first brings the words back");
        key(KeyCode.ESCAPE);
        assertTrue(shows("#top"));

        open("five-ways");
        push(KeyCode.SHIFT, KeyCode.L);
        key(KeyCode.F5);
        assertShows(
                context.session().experiment().title().in(Lang.ZH),
                lookup("#presenter-title").queryLabeled().getText());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 6, 10})
    void aFiguresLinkShowsTheNumbersAndTheNextQuestionHidesThem(int number) {
        lesson(number, LessonStep::asks);
        LessonPosition first = context.lessonPlayer().position().get().orElseThrow();
        key(KeyCode.DIGIT1, KeyCode.END);
        Node link = lookup("#explanation .link").query();
        interact(link::requestFocus);
        key(KeyCode.ENTER);
        assertTrue(context.session().display().state().get().numbers());

        lesson(number, step -> step.asks() && !step.equals(first.step()));
        key(KeyCode.DIGIT1);
        assertFalse(context.session().display().state().get().numbers());

        key(KeyCode.F5);
        assertEquals(
                context.lessonPlayer().position().get().orElseThrow().step().title(),
                lookup("#band .heading").queryLabeled().getText());
        assertTrue(shows("#band-question"));
        key(KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN);
        assertTrue(shows("#band-answer"));
    }
}
