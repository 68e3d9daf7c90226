package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.format.Examples;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.Lessons;
import dtlab.core.player.SliderSetting;
import dtlab.core.text.Lang;
import dtlab.window.model.Answers;
import dtlab.window.model.LaunchOptions;
import dtlab.window.model.WindowContext;
import dtlab.window.shell.MainWindow;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** The real window on a headless screen, paused at the start, with scripted answers in place of dialogs. */
abstract class WindowFixture extends ApplicationTest {
    final Answers answers = new Answers();

    @TempDir
    Path home;

    WindowContext context;

    @Override
    public void start(Stage primary) {
        context = WindowContext.open(new Stage(), LaunchOptions.plain(Lang.EN, false), home, (stage, words) -> answers);
        new MainWindow(context).show();
        context.session().playback().playing().set(false);
    }

    @Override
    public void stop() {
        context.stage().hide();
    }

    void open(String example) {
        interact(() -> {
            context.session().open(Examples.load(example), null);
            context.session().playback().playing().set(false);
        });
        settle();
    }

    /** Opens a page of the side panel, as a user would. */
    void openPage(String id) {
        if (Fx.call(() -> lookup("#side").tryQuery().isEmpty())) {
            clickOn("#settings");
            settle();
        }
        clickOn("#page-" + id);
        settle();
    }

    /** Opens a built-in lesson, counted from 1, at its first step of the wanted kind. */
    void lesson(int number, Predicate<LessonStep> wanted) {
        LessonSource source = Lessons.bundled().get(number - 1);
        interact(() -> context.lessonPlayer().open(source));
        while (Fx.call(() -> context.lessonPlayer()
                .position()
                .get()
                .filter(at -> at.lesson().source().equals(source))
                .isEmpty())) {
            settle();
        }
        interact(() -> {
            List<LessonStep> steps =
                    context.lessonPlayer().position().get().orElseThrow().page().steps();
            context.lessonPlayer()
                    .goTo(steps.indexOf(
                            steps.stream().filter(wanted).findFirst().orElseThrow()));
            context.session().playback().playing().set(false);
        });
        settle();
    }

    boolean shows(String query) {
        return Fx.call(
                () -> lookup(query).tryQuery().filter(WindowFixture::isOnShow).isPresent());
    }

    static boolean isOnShow(Node node) {
        return node == null || (node.isVisible() && isOnShow(node.getParent()));
    }

    void await(String query) {
        for (int tries = 0; !shows(query); tries++) {
            assertTrue(tries < 600, () -> query + " never appeared");
            Fx.pulseRate(0, 0.05);
        }
    }

    /** Gives the window this size, even in full screen. */
    void resize(int width, int height) {
        Stage stage = context.stage();
        settle();
        // Entering and leaving full screen sets the size too, a little later.
        for (int tries = 0;
                stage.getScene().getWidth() != width || stage.getScene().getHeight() != height;
                tries++) {
            assertTrue(tries < 10, "the window does not take its size");
            interact(() -> {
                stage.setX(0);
                stage.setY(0);
                stage.setWidth(width + 1);
                stage.setHeight(height + 1);
            });
            settle();
            interact(() -> {
                stage.setWidth(width);
                stage.setHeight(height);
            });
            settle();
        }
    }

    /** Waits until the newest run is computed and painted. */
    void settle() {
        do {
            Fx.pulseRate(0, 0.04);
        } while (Fx.call(() -> context.session().recompute().isBusy()));
        Fx.pulseRate(0, 0.04);
        WaitForAsyncUtils.waitForFxEvents(1);
    }

    void enter(String field, String text) {
        interact(() -> {
            TextField control = lookup(field).query();
            control.requestFocus();
            control.setText(text);
        });
        type(KeyCode.ENTER, KeyCode.ESCAPE);
        settle();
    }

    /** What a lane's canvas showed when it was last painted. */
    String lane(int index) {
        settle();
        return Fx.call(() -> lookup("#lane-" + index).query().getAccessibleText());
    }

    static void assertShows(String expected, String shown) {
        assertTrue(shown.contains(expected), () -> "expected \"" + expected + "\" in: " + shown);
    }

    void dragSlider(SliderSetting dial, double value) {
        Node thumb = lookup("#" + dial.id() + "-slider .thumb").query();
        Node track = lookup("#" + dial.id() + "-slider .track").query();
        Bounds bounds = track.localToScreen(track.getLayoutBounds());
        Slider slider = lookup("#" + dial.id() + "-slider").query();
        double travel = slider.getWidth() - thumb.getLayoutBounds().getWidth();
        drag(thumb)
                .dropTo(
                        bounds.getCenterX() + travel * (dial.stopOf(value) / slider.getMax() - 0.5),
                        bounds.getCenterY());
        settle();
    }
}
