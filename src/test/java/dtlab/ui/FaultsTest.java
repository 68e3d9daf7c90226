package dtlab.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.ui.model.Dial;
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
        uninstall = Fx.call(() -> FaultHandler.install(desk.session(), seen::add));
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
        interact(() -> Dial.FPS.write(desk.session(), 60));
        type(KeyCode.END);
        assertShows("x 720 px", lane(0));
        interact(desk.session()::undo);
        settle();
    }

    @Test
    void aFaultAnywhereIsOneNoticeAndTheWindowGoesOn() {
        assertToldAndUsable(this::fail);
        assertToldAndUsable(() -> desk.session().recompute().start(progress -> fail(), done -> {}, error -> {}));
        assertToldAndUsable(() -> Bindings.createStringBinding(this::fail).get());
    }

    @Test
    void aMenuOpenedInTheFrameOfANewThemeHasItsColours() {
        javafx.scene.control.MenuButton menu = lookup("#file-menu").query();
        try (var watch = new Watch(desk)) {
            for (boolean dark : List.of(false, true, false)) {
                interact(() -> {
                    desk.preferences().dark().set(dark);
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
        try (var watch = new Watch(desk)) {
            var pane = new StackPane();
            interact(() -> {
                Dial.FPS.write(desk.session(), 240);
                pane.getChildren().add(new FrameTable(desk, new Pulse(desk)));
                ((StackPane) desk.stage().getScene().getRoot()).getChildren().add(pane);
            });
            settle();
            for (int height : new int[] {250, 380, 510, 640}) {
                interact(() -> {
                    pane.setMaxHeight(height);
                    desk.session().playback().seek(4);
                });
                settle();
                interact(() -> {
                    VirtualFlow<?> rows = (VirtualFlow<?>) pane.lookup(".virtual-flow");
                    rows.scrollPixels(-100);
                    rows.scrollPixels(500);
                    Dial.FPS.write(desk.session(), 240 - height / 10.0);
                });
                settle();
            }
            assertEquals(List.of(), watch.faults());
        }
    }

    @Test
    void aMenuOpenedInTheFrameThatEndsAPresentationHasItsColours() {
        javafx.scene.control.MenuButton menu = lookup("#lessons-menu").query();
        try (var watch = new Watch(desk)) {
            interact(menu::show);
            interact(menu::hide);
            interact(() -> desk.course().presenting().set(true));
            settle();
            interact(() -> {
                desk.course().presenting().set(false);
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
            desk.session().playback().playing().set(true);
            new Pulse(desk)
                    .paints(
                            new Region(),
                            () -> desk.session().playback().playing().get() && fail().isEmpty());
        });
    }
}
