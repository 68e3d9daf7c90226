package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.draw.stage.StageGeometry;
import dtlab.core.lesson.LessonStep;
import dtlab.core.text.Lang;
import dtlab.window.lanes.LanesView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Measures the real window: the room that the pictures get, and whether the controls fit. */
class LayoutTest extends WindowFixture {
    /** At 15 FPS a jump of 144 px peaks v dt / 2 = 24 px too high with explicit Euler, and as much too low with semi-implicit. */
    private static final double HIGH_PEAK = 168;

    private static final double LOW_PEAK = 120;

    @ParameterizedTest
    @CsvSource({"EN, false, 0.55", "ZH, false, 0.55", "EN, true, 0.65", "ZH, true, 0.65"})
    void theOpeningScreenIsMostlyPicture(Lang lang, boolean presenting, double leastShare) {
        interact(() -> {
            context.preferences().lang().set(lang);
            context.lessonPlayer().presenting().set(presenting);
        });
        resize(1280, 720);
        LanesPainter painter = Fx.call(lookup("#lanes").<LanesView>query()::painter);
        double zoom = context.zoom().get();
        double share = painter.panels().stream()
                        .mapToDouble(
                                panel -> panel.stage().width() * panel.stage().height())
                        .sum()
                * zoom
                * zoom
                / (1280 * 720);
        double apart = zoom * (heightOnStage(painter, 3, LOW_PEAK) - heightOnStage(painter, 2, HIGH_PEAK));
        assertTrue(share >= leastShare, "the stages fill " + share);
        assertTrue(apart >= 80, "the peaks are " + apart + " px apart");
    }

    private double heightOnStage(LanesPainter painter, int lane, double peak) {
        LanesPainter.Panel panel = painter.panels().get(lane);
        assertEquals(peak, panel.tracks().get(0).lane().metrics().get("apex"), 1e-6);
        return StageGeometry.of(context.session().prepared().get(), panel.stage(), painter.headroom(), 0)
                .y(peak);
    }

    /** The smallest is 901 wide, because a window that has just opened takes its least width for a lost size and grows back. */
    @ParameterizedTest
    @CsvSource({"1280, 720, 200", "1920, 1080, 100", "901, 540, 200"})
    void barsAndKeyListsFit(int width, int height, int textSize) {
        interact(() -> context.preferences().textSize().set(textSize));
        var faults = new ArrayList<String>();
        for (Lang lang : Lang.values()) {
            interact(() -> context.preferences().lang().set(lang));
            resize(width, height);
            type(KeyCode.C);
            faults.addAll(misfits("#top", "#sliders", "#transport", "#side > .head"));
            assertTrue(lookup("#timeline").<Region>query().getWidth() > width / 6.0, "the timeline has room");
            type(KeyCode.C, KeyCode.F1);
            settle();
            faults.addAll(Fx.call(() -> keyListMisfits(width, height)));
            interact(() -> lookup("#key-list").query().getScene().getWindow().hide());
        }
        interact(() -> context.lessonPlayer().presenting().set(true));
        resize(width, height);
        type(KeyCode.F1);
        for (Lang lang : Lang.values()) {
            interact(() -> context.preferences().lang().set(lang));
            faults.addAll(misfits("#presenter-title", "#sliders", "#presenter-keys"));
        }
        assertEquals("", String.join("\n", faults));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLessonsControlsFitAndLeaveTheLanesAThirdOfTheHeight(boolean presenting) {
        interact(() -> context.lessonPlayer().presenting().set(presenting));
        resize(1280, 720);
        var faults = new ArrayList<String>();
        Predicate<LessonStep> hasControls = step ->
                step.setup().filter(setup -> !setup.controls().isEmpty()).isPresent();
        for (int number : new int[] {1, 6, 10}) {
            lesson(number, hasControls);
            List<LessonStep> steps =
                    context.lessonPlayer().position().get().orElseThrow().page().steps();
            for (LessonStep step : steps.stream().filter(hasControls).toList()) {
                interact(() -> {
                    context.lessonPlayer().goTo(steps.indexOf(step));
                    context.lessonPlayer().choose(0);
                    context.session().playback().playing().set(false);
                });
                misfits("#step-controls").forEach(fault -> faults.add(step.title() + ": " + fault));
                assertTrue(shows("#step-controls"), step.title());
                assertTrue(lookup("#lanes").<Region>query().getHeight() >= 720 / 3.0, step.title());
            }
        }
        assertEquals("", String.join("\n", faults));
    }

    /** The list may scroll up and down, but not sideways. */
    private List<String> keyListMisfits(int width, int height) {
        ScrollPane list = lookup("#key-list").query();
        Window dialog = list.getScene().getWindow();
        assertTrue(
                dialog.getWidth() <= width && dialog.getHeight() <= height,
                "the list of keys is " + dialog.getWidth() + " by " + dialog.getHeight());
        return SceneAudit.misfits(list, list.getScene().getWidth(), Double.POSITIVE_INFINITY);
    }

    private List<String> misfits(String... parts) {
        settle();
        javafx.scene.Scene scene = context.stage().getScene();
        return Fx.call(() -> Stream.of(parts)
                .flatMap(part -> SceneAudit.misfits(scene.lookup(part), scene.getWidth(), scene.getHeight()).stream())
                .toList());
    }
}
