package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.player.LaneEdits;
import dtlab.core.text.Lang;
import dtlab.window.widgets.CanvasPane;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class LeaksTest extends WindowFixture {
    private static Node shownItem() {
        List<Window> all = Window.getWindows();
        return all.get(all.size() - 1).getScene().lookup(".menu-item");
    }

    private void switchLanguage() {
        interact(() ->
                context.preferences().lang().set(context.preferences().lang().get() == Lang.EN ? Lang.ZH : Lang.EN));
    }

    @Test
    void aClosedMenuBuildsNoItems() {
        openPage("lane");
        MenuButton chooser = lookup("#side .menu-button").query();
        interact(chooser::show);
        interact(chooser::hide);
        List<MenuItem> before = List.copyOf(chooser.getItems());
        open("tab-switch");
        switchLanguage();
        assertEquals(before, chooser.getItems());
        interact(chooser::show);
        assertEquals(
                context.session().experiment().lanes().size(),
                chooser.getItems().size());
        interact(chooser::hide);
    }

    @Test
    void aPictureThatShrinksDropsItsLargeCanvas() {
        settle();
        CanvasPane picture = lookup("#lane-0").query();
        Node large = picture.getChildrenUnmodifiable().get(0);
        interact(() -> IntStream.range(0, 10).forEach(i -> LaneEdits.add(context.session())));
        settle();
        assertTrue(large.getScene() == null);
    }

    @Test
    void aClosedListLetsItsNodesGo() {
        openPage("lane");
        ChoiceBox<?> box = lookup("#lane-loop").query();
        interact(box::show);
        settle();
        var item = new WeakReference<>(Fx.call(LeaksTest::shownItem));
        assertTrue(item.get() != null);
        interact(box::hide);
        switchLanguage();
        for (int i = 0; i < 10 && item.get() != null; i++) {
            settle();
            System.gc();
        }
        assertNull(item.get());
    }
}
