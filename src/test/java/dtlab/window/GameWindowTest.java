package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.javafx.stage.WindowHelper;
import dtlab.core.experiment.KeyPress;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.lesson.StepControl;
import dtlab.core.player.game.Games;
import dtlab.core.time.Pacing;
import java.util.List;
import java.util.Set;
import javafx.scene.control.CheckBox;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameWindowTest extends WindowFixture {
    @Test
    void keysPlayEveryLaneAndAreKeptAsInputs() {
        open("dash-gap");
        clickOn("#game");
        press(KeyCode.RIGHT);
        type(KeyCode.SPACE);
        while (Fx.call(() -> context.session().playback().now()) < 0.6) {
            settle();
        }
        release(KeyCode.RIGHT);
        assertTrue(context.session().playback().playing().get(), "Space went to the game");
        type(KeyCode.ESCAPE, KeyCode.SPACE, KeyCode.END);
        assertEquals(
                List.of(KeyPress.Button.RIGHT, KeyPress.Button.JUMP),
                context.session().experiment().inputs().stream()
                        .map(KeyPress::button)
                        .toList());
        assertShows("jumps 1", lane(0));
        assertShows("jumps 1", lane(2));
    }

    @Test
    void theBarChangesAGameThatGoesOn() {
        clickOn("#games-menu").clickOn("#game-block-dash");
        settle();
        assertFalse(shows("#sliders"));
        type(KeyCode.G);
        clickOn("#control-cure");
        assertEquals(1, context.session().experiment().setup(1).get(Keys.PARAMS).get("cure"));
        clickOn("#machine-1").clickOn("Phone · 30 FPS");
        assertEquals(Pacing.Rate.of(30), context.session().experiment().setup(1).get(Keys.PACING));
        assertEquals("lanes", context.stage().getScene().getFocusOwner().getId());
        type(KeyCode.DIGIT2, KeyCode.R);
        assertFalse(lookup("#control-cure").<CheckBox>query().isSelected());
        assertTrue(context.session().game().running().get());
    }

    @Test
    void aButtonIsDownUntilItsLastKeyIsUpOrTheWindowLosesTheFocus() {
        open("dash-gap");
        type(KeyCode.G);
        press(KeyCode.RIGHT, KeyCode.D).release(KeyCode.D);
        assertEquals(Set.of(KeyPress.Button.RIGHT), held());
        // The headless screen never takes the focus away by itself.
        assertTrue(context.stage().isFocused());
        interact(() -> WindowHelper.setFocused(context.stage(), false));
        assertEquals(Set.of(), held());
    }

    @Test
    void aLessonShowsTheBarWhereItInvitesPlay() {
        lesson(8, step -> true);
        assertFalse(shows("#game-bar"));
        lesson(
                8,
                step -> step.setup().stream()
                        .flatMap(setup -> setup.controls().stream())
                        .anyMatch(control -> control.name().equals(StepControl.GAME)));
        clickOn("#game");
        assertTrue(context.session().game().running().get());
    }

    private Set<KeyPress.Button> held() {
        return Fx.call(() -> context.session().game().held().get());
    }

    @ParameterizedTest
    @CsvSource({"901, 540, 200, false", "1280, 720, 100, true"})
    void theBarFitsAndThePictureStaysPutWhenPlayStarts(int width, int height, int textSize, boolean presenting) {
        interact(() -> {
            context.preferences().textSize().set(textSize);
            context.lessonPlayer().presenting().set(presenting);
        });
        resize(width, height);
        Region lanes = lookup("#lanes").query();
        for (var game : Games.featured()) {
            open(game.name());
            double before = lanes.getHeight();
            type(KeyCode.G);
            settle();
            assertEquals(before, lanes.getHeight());
            assertTrue(before > 0.6 * height, "the lanes are " + before + " high");
            assertEquals(
                    List.of(),
                    Fx.call(() -> SceneAudit.misfits(lookup("#game-bar").query(), width, height)));
        }
    }
}
