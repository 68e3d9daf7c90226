package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Palette;
import dtlab.core.format.Examples;
import dtlab.core.player.SliderSetting;
import dtlab.core.time.Stall;
import dtlab.window.lanes.TimelineView;
import dtlab.window.widgets.CanvasPane;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MainWindowTest extends WindowFixture {
    @BeforeEach
    void openFiveWays() {
        open("five-ways");
    }

    @Test
    void theFpsSliderChangesWhatTheLanesShow() {
        type(KeyCode.END);
        assertShows("x 360 px, error -360", lane(0));
        assertShows("apex 156 px, error +12", lane(2));
        assertShows("apex 132 px, error -12", lane(3));
        dragSlider(SliderSetting.FPS, 60);
        assertShows("x 720 px, error ±0", lane(0));
        assertShows("apex 150 px", lane(2));
        assertShows("apex 138 px", lane(3));
    }

    @Test
    void aSlightChangeOfScaleIsPaintedOnceAndALargeOneIsEased() {
        open(Examples.OPENING);
        type(KeyCode.END);
        // Explicit Euler overshoots 144 px by 360 / FPS: 180 px at 10 FPS, 184 at 9 and 216 at 5.
        dragSlider(SliderSetting.FPS, 10);
        assertEquals(1, repaintsAfterSettingFps(9));
        assertTrue(repaintsAfterSettingFps(5) > 3);
    }

    private long repaintsAfterSettingFps(double fps) {
        CanvasPane lane = lookup("#lane-0").query();
        long before = repaintsAtRest(lane);
        interact(() -> SliderSetting.FPS.write(context.session(), fps));
        return repaintsAtRest(lane) - before;
    }

    private long repaintsAtRest(CanvasPane lane) {
        long seen;
        do {
            seen = lane.repaints();
            settle();
        } while (lane.repaints() > seen);
        return seen;
    }

    @Test
    void theClampSliderDecidesWhetherTheBlockTunnels() {
        open("tab-switch");
        type(KeyCode.END);
        assertShows("x 2600 px", lane(0));
        assertShows("x 400 px", lane(1));
        dragSlider(SliderSetting.CLAMP, Double.POSITIVE_INFINITY);
        assertShows("through the wall", lane(1));
    }

    @Test
    void theTimeScaleSliderSlowsOnlyLanesThatUseDt() {
        type(KeyCode.END);
        dragSlider(SliderSetting.TIME_SCALE, 0.25);
        assertShows("x 360 px", lane(0));
        assertShows("x 180 px", lane(1));
    }

    @Test
    void aStepFactorIsShownFrameByFrame() {
        open("step-factor");
        type(KeyCode.RIGHT);
        assertShows("x 5.2 px", lane(1));
        assertShows("step 1.04", lane(1));
    }

    @Test
    void aStallIsInjectedDraggedAndRemoved() {
        dragSlider(SliderSetting.STALL, 1000);
        clickOn("#stall");
        settle();
        assertEquals(List.of(new Stall(0, 1)), context.session().stalls().all());
        TimelineView timeline = lookup("#timeline").query();
        Box handle = timeline.painter().handle(new Stall(0, 1));
        drag(timeline.localToScreen(handle.x() + 10, handle.centreY()))
                .dropBy(2 / timeline.painter().secondsPerUnit(), 0);
        settle();
        Stall moved = context.session().stalls().all().get(0);
        assertEquals(2, moved.at(), 0.02);
        clickOn(timeline.localToScreen(timeline.painter().xOf(2.5), 35));
        assertShows("frozen", lane(1));
        assertEquals(2.5, context.session().playback().now(), 0.02);
        Box cross = timeline.painter().removeButton(moved);
        clickOn(timeline.localToScreen(cross.centreX(), cross.centreY()));
        assertEquals(List.of(), context.session().stalls().all());
    }

    @Test
    void aLaneTakesItsOwnFpsAndUndoTakesItBack() {
        openPage("lane");
        enter("#lane-fps", "144");
        type(KeyCode.END);
        assertShows("x 1728 px", lane(0));
        assertShows("30 FPS", lane(1));
        clickOn("#undo");
        assertShows("x 360 px", lane(0));
    }

    @Test
    void aBadValueIsExplainedAndChangesNothing() {
        enter("#fps-field", "fast");
        assertShows(
                "\"fast\"; allowed: 5 to 240",
                lookup("#hint-text").queryLabeled().getText());
        assertFalse(context.session().document().dirty().get());
    }

    @Test
    void theLanguageSwitchesLive() {
        clickOn("#language");
        assertShows("显式欧拉", lane(2));
        assertEquals("注入卡顿", lookup("#stall").queryLabeled().getText());
        assertShows("dtlab", context.stage().getTitle());
    }

    @Test
    void aScreenshotHoldsTheWindow() throws IOException {
        answers.file = Optional.of(home.resolve("shot.png"));
        settle();
        type(KeyCode.F12);
        var image = javax.imageio.ImageIO.read(home.resolve("shot.png").toFile());
        assertEquals(1280, image.getWidth());
        Bounds third = Fx.call(() ->
                lookup("#lane-2").query().localToScene(lookup("#lane-2").query().getLayoutBounds()));
        int[] pixels = image.getRGB(
                (int) third.getMinX(),
                (int) third.getMinY(),
                (int) third.getWidth(),
                (int) third.getHeight(),
                null,
                0,
                (int) third.getWidth());
        assertTrue(
                Arrays.stream(pixels)
                                .filter(pixel -> pixel == Palette.LIGHT.lane(2))
                                .count()
                        > 100,
                "the third lane's block");
    }

    @Test
    void nothingIsRepaintedWhilePaused() {
        settle();
        CanvasPane picture = lookup("#lane-0").query();
        long before = picture.repaints();
        settle();
        assertEquals(before, picture.repaints());
        type(KeyCode.RIGHT);
        settle();
        assertEquals(before + 1, picture.repaints());
    }
}
