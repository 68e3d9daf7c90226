package dtlab.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dtlab.experiment.Experiments;
import java.util.List;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;

class PlotsViewTest extends WindowFixture {
    @Test
    void aTickedPlotAppearsAndScrubs() {
        assertFalse(lookup("#plots").query().isManaged());
        clickOn("#page-plots");
        settle();
        clickOn("#plot-tick-error");
        settle();
        assertEquals(List.of("error"), desk.session().experiment().look().plots());
        clickOn("#plot-0");
        assertEquals(
                0.55,
                desk.session().playback().now() / desk.session().playback().duration(),
                0.15);
    }

    @Test
    void aRowSeeksAndIsSpeltOut() {
        interact(() -> desk.session()
                .open(Experiments.scene("run").fps(1000).seconds(1000).build(), null));
        interact(() -> desk.session().playback().playing().set(false));
        clickOn("#page-plots");
        settle();
        clickOn("#show-frames");
        settle();
        TableView<Integer> table = lookup("#frames").query();
        assertEquals(1_000_000, table.getItems().size());
        interact(() -> table.getSelectionModel().select(899_999));
        settle();
        assertEquals(900, desk.session().playback().now(), 1e-9);
        assertShows(
                "899.999 + 0.001 = 900 s", lookup("#arithmetic").queryLabeled().getText());
        interact(() -> desk.session().playback().seek(2));
        settle();
        assertEquals(2000, table.getSelectionModel().getSelectedItem());
    }
}
