package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.format.Examples;
import dtlab.core.player.SliderSetting;
import dtlab.core.text.Lang;
import dtlab.window.model.Answers;
import dtlab.window.model.LaunchOptions;
import dtlab.window.model.WindowContext;
import dtlab.window.shell.MainWindow;
import java.nio.file.Path;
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
