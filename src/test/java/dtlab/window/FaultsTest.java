package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.player.SliderSetting;
import dtlab.window.plots.FrameTable;
import dtlab.window.widgets.Pulse;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FaultsTest extends WindowFixture {
    private final List<Throwable> seen = new CopyOnWriteArrayList<>();
    private final RuntimeException fault = new IllegalStateException("planted");
    private Runnable uninstall;

    @BeforeEach
    void install() {
        open("five-ways");
        uninstall = Fx.call(() -> FaultHandler.install(context.session(), seen::add));
    }

    @AfterEach
    void uninstall() {
        Fx.run(uninstall);
    }

    private String fail() {
        throw fault;
    }

    private void assertToldAndUsable(Runnable failing) {
        seen.clear();
        Platform.runLater(failing);
        for (int i = 0; i < 200 && seen.isEmpty(); i++) {
            settle();
        }
        settle();
        assertEquals(List.of(fault), seen);
        assertShows(
                "a bug in dtlab (IllegalStateException)",
                lookup("#hint-text").queryLabeled().getText());
        interact(() -> SliderSetting.FPS.write(context.session(), 60));
        type(KeyCode.END);
        assertShows("x 720 px", lane(0));
        interact(context.session()::undo);
        settle();
    }

    @Test
    void aFaultAnywhereIsOneNoticeAndTheWindowGoesOn() {
        assertToldAndUsable(this::fail);
        assertToldAndUsable(() -> context.session().recompute().start(progress -> fail(), done -> {}, error -> {}));
        assertToldAndUsable(() -> Bindings.createStringBinding(this::fail).get());
    }

    @Test
    void aMenuOpenedInTheFrameOfANewThemeHasItsColours() {
        javafx.scene.control.MenuButton menu = lookup("#file-menu").query();
        try (var watch = new FaultMonitor(context)) {
            for (boolean dark : List.of(false, true, false)) {
                interact(() -> {
                    context.preferences().dark().set(dark);
                    menu.show();
                });
                settle();
                interact(menu::hide);
            }
            assertEquals(List.of(), watch.faults());
        }
    }

    @Test
    void theEndOfALongTableIsReachedInSilence() {
        try (var watch = new FaultMonitor(context)) {
            var pane = new StackPane();
            interact(() -> {
                SliderSetting.FPS.write(context.session(), 240);
                pane.getChildren().add(new FrameTable(context, new Pulse(context)));
                ((StackPane) context.stage().getScene().getRoot()).getChildren().add(pane);
            });
            settle();
            for (int height : new int[] {250, 380, 510, 640}) {
                interact(() -> {
                    pane.setMaxHeight(height);
                    context.session().playback().seek(4);
                });
                settle();
                interact(() -> {
                    VirtualFlow<?> rows = (VirtualFlow<?>) pane.lookup(".virtual-flow");
                    rows.scrollPixels(-100);
                    rows.scrollPixels(500);
                    SliderSetting.FPS.write(context.session(), 240 - height / 10.0);
                });
                settle();
            }
            assertEquals(List.of(), watch.faults());
        }
    }

    @Test
    void aMenuOpenedInTheFrameThatEndsAPresentationHasItsColours() {
        javafx.scene.control.MenuButton menu = lookup("#lessons-menu").query();
        try (var watch = new FaultMonitor(context)) {
            interact(menu::show);
            interact(menu::hide);
            interact(() -> context.lessonPlayer().presenting().set(true));
            settle();
            interact(() -> {
                context.lessonPlayer().presenting().set(false);
                menu.requestFocus();
                menu.show();
            });
            settle();
            interact(menu::hide);
            assertEquals(List.of(), watch.faults());
        }
    }

    @Test
    void aPainterThatAlwaysFailsPausesThePlayback() {
        assertToldAndUsable(() -> {
            context.session().playback().playing().set(true);
            new Pulse(context)
                    .paints(
                            new Region(),
                            () -> context.session().playback().playing().get() && fail().isEmpty());
        });
    }
}
