package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.surface.Contrast;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.TextSpan;
import dtlab.core.player.Playback;
import dtlab.core.text.Lang;
import dtlab.io.store.PropertiesFile;
import dtlab.window.model.Preferences;
import dtlab.window.shell.Zoom;
import dtlab.window.widgets.Focus;
import dtlab.window.widgets.RangeBar;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;

/** Walks every page, with its names, its colours and the Tab key. */
class AccessibilityTest extends WindowFixture {
    private static javafx.scene.Scene front() {
        return Window.getWindows().get(Window.getWindows().size() - 1).getScene();
    }

    private void fire(String id) {
        interact(() -> lookup("#" + id).<javafx.scene.control.ButtonBase>query().fire());
        settle();
    }

    private void walk(Consumer<String> visit) {
        settle();
        visit.accept("opening");
        type(KeyCode.V, KeyCode.P);
        settle();
        visit.accept("pictures only, with covered lanes");
        type(KeyCode.P, KeyCode.F5);
        settle();
        visit.accept("presenter without a lesson");
        type(KeyCode.F5);
        open("engines-hitch");
        fire("settings");
        for (String page : List.of("page-lane", "page-experiment")) {
            fire(page);
            visit.accept(page);
        }
        open("five-ways");
        fire("page-code");
        await("#verdict");
        visit.accept("code");
        open("error-orders");
        fire("page-plots");
        fire("plot-tick-x");
        visit.accept("plots");
        fire("show-frames");
        visit.accept("table");
        for (String dialog : List.of("keys", "export")) {
            fire(dialog);
            while (Fx.call(() -> lookup("#export-save").queryAll().stream().anyMatch(Node::isDisabled))) {
                settle();
            }
            visit.accept(dialog);
            interact(() -> front().getWindow().hide());
        }
        fire("closeSide");
        openCapture();
        visit.accept("capture");
        open("five-ways");
        lesson(1, LessonStep::asks);
        visit.accept("question");
        interact(() -> {
            context.lessonPlayer().choose(0);
            context.lessonPlayer().next();
        });
        settle();
        visit.accept("answer");
        lesson(2, step -> step.task().isPresent() && step.setup().orElseThrow().has("rule"));
        await("#verdict");
        visit.accept("task");
        interact(() -> context.lessonPlayer().presenting().set(true));
        settle();
        visit.accept("presenter");
    }

    private void openCapture() {
        open("five-ways");
        Path file = home.resolve("frames.txt");
        org.junit.jupiter.api.Assertions.assertDoesNotThrow(
                () -> Files.writeString(file, "Application,MsBetweenPresents\n" + "game.exe,20\n".repeat(100)));
        interact(() -> context.files().open(file));
        await("#capture-range");
        settle();
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.CsvSource({"EN, false", "ZH, true"})
    void everyPageHasNamesAndContrastAndTabReachesAllOfIt(Lang lang, boolean dark) {
        interact(() -> {
            context.preferences().lang().set(lang);
            context.preferences().dark().set(dark);
        });
        var faults = new ArrayList<String>();
        walk(page -> interact(() -> {
            SceneAudit.faults(front().getRoot(), lang).forEach(fault -> faults.add(page + ": " + fault));
            tabAround(front()).forEach(fault -> faults.add(page + ": " + fault));
        }));
        assertEquals("", String.join("\n", faults));
    }

    /** Presses Tab for more than a full round, and lists what it missed and what showed no focus. */
    private static Set<String> tabAround(javafx.scene.Scene scene) {
        var faults = new LinkedHashSet<String>();
        Set<Node> missed = SceneAudit.shown(scene.getRoot())
                .filter(Node::isFocusTraversable)
                .filter(node ->
                        !(node instanceof ToggleButton tab && tab.getToggleGroup() != null && !tab.isSelected()))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        for (int presses = missed.size() + 3; presses > 0; presses--) {
            Focus.moveOn(Objects.requireNonNullElse(scene.getFocusOwner(), scene.getRoot()), false);
            Node focused = scene.getFocusOwner();
            missed.remove(focused);
            scene.getRoot().applyCss();
            scene.getRoot().layout();
            if (focused instanceof Region region
                    && region.isFocusVisible()
                    && !region.getStyleClass().contains("code-area")
                    && !(region.getParent() instanceof RangeBar)
                    && (region.getBorder() == null
                            || SceneAudit.against(
                                            region,
                                            region.getBorder()
                                                    .getStrokes()
                                                    .get(0)
                                                    .getTopStroke())
                                    < Contrast.MARK)) {
                faults.add("no focus ring: " + focused);
            }
            for (Node around = focused.getParent(); around != null; around = around.getParent()) {
                if (around instanceof ScrollPane
                        && !around.localToScene(around.getLayoutBounds())
                                .intersects(focused.localToScene(focused.getLayoutBounds()))) {
                    faults.add("focus out of sight: " + focused);
                }
            }
        }
        missed.forEach(node -> faults.add("not reached by Tab: " + node));
        return faults;
    }

    private String described(String query) {
        settle();
        return Fx.call(() -> lookup(query).query().getAccessibleText());
    }

    @Test
    void lanesTimelineAndGraphsSayWhatTheyShow() {
        open("five-ways");
        openPage("plots");
        fire("plot-tick-x");
        interact(context::focusLanes);
        type(KeyCode.END, KeyCode.DOWN, KeyCode.DOWN);
        assertShows("Lane 3 of 5. Explicit Euler: 12 px too high; apex 156 px", described("#lanes"));
        assertShows("at 4.00 of 4.00 s, frame 120 of 120", described("#timeline"));
        assertShows("Pixels per frame: 360, ranging from 0 to 360", described("#plot-0"));
        type(KeyCode.HOME, KeyCode.S);
        assertShows("the chosen stall, of 250 ms at 0.00 s", described("#timeline"));
        openCapture();
        assertShows("Graph of 100 frame times. Frames 1 to 100", described("#capture-graph"));
        interact(() -> lookup("#capture-range").<RangeBar>query().low.requestFocus());
        type(KeyCode.RIGHT, 5);
        type(KeyCode.TAB, KeyCode.END, KeyCode.LEFT, KeyCode.LEFT);
        settle();
        String narrowed = described("#capture-graph");
        assertTrue(narrowed.matches(".*Frames 1[01] to 9[67] .*"), "a tenth and a 25th are cut off: " + narrowed);
    }

    @Test
    void arrowsLeadFromMenuToMenu() {
        type(KeyCode.F10, KeyCode.LEFT);
        assertTrue(lookup("#view-menu").<MenuButton>query().isShowing());
        type(KeyCode.ESCAPE);
    }

    @Test
    void textSizeIsSteppedAndKept() {
        push(KeyCode.SHORTCUT, KeyCode.EQUALS);
        assertEquals(1.25, context.zoom().get());
        assertEquals(
                125,
                new Preferences(new PropertiesFile(home.resolve("settings.properties")), null, null)
                        .textSize()
                        .get());
        push(KeyCode.SHORTCUT, KeyCode.DIGIT0);
        assertEquals(1, context.zoom().get());
        assertEquals(1.5, Zoom.of(1280, 720, 200), "held back by the window");
        assertEquals(1.25, Zoom.of(3840, 2160, 50));
    }

    @Test
    void withReducedMotionARunOpensAtItsEndAndPlaysOnce() {
        type(KeyCode.M);
        assertTrue(new Preferences(new PropertiesFile(home.resolve("settings.properties")), null, null)
                .reducedMotion()
                .get());
        Playback playback = context.session().playback();
        interact(() -> context.files().openExample("tab-switch"));
        assertShows("x 2600 px", lane(0));
        assertFalse(playback.playing().get());
        interact(() -> {
            playback.playing().set(true);
            playback.advance(5);
        });
        assertTrue(playback.atEnd() && !playback.playing().get());
        interact(() -> context.lessonPlayer().presenting().set(true));
        lesson(1, LessonStep::asks);
        assertEquals(0, playback.now(), "a question's answer stays hidden");
    }

    @Test
    void aNumberStaysWithItsUnit() {
        assertEquals(
                "2 steps of 20\u00A0ms, 3\u00A0px/s, 4\u00A0秒", TextSpan.unbroken("2 steps of 20 ms, 3 px/s, 4 秒"));
    }
}
