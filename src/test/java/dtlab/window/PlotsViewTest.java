package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.run.Experiments;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class PlotsViewTest extends WindowFixture {
    @Test
    void aTickedPlotAppearsAndScrubs() {
        assertFalse(lookup("#plots").query().isManaged());
        openPage("plots");
        clickOn("#plot-tick-error");
        settle();
        assertEquals(
                List.of("error"), context.session().experiment().presentation().plots());
        clickOn("#plot-0");
        assertEquals(
                0.55,
                context.session().playback().now()
                        / context.session().playback().duration(),
                0.15);
    }

    @Test
    void aLongSweepShowsProgressAndCanBeCancelled() {
        var plan = new SweepPlan("fps", List.of("1..1000"), "x", SweepPlan.Axes.LINEAR);
        Experiment slow = Experiments.scene("run").fps(1).seconds(1000).build();
        interact(() ->
                context.session().open(slow.withPresentation(slow.presentation().withSweep(plan)), null));
        Node anyway = lookup("#sweep-anyway").query();
        assertDoesNotThrow(() -> WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, anyway.visibleProperty()));
        settle();
        clickOn(anyway);
        Node bar = lookup("#sweep-plot .progress-bar").query();
        assertDoesNotThrow(() ->
                WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, bar.getParent().visibleProperty()));
        settle();
        clickOn("Cancel");
        settle();
        assertFalse(bar.getParent().isVisible());
        assertTrue(lookup("Run again").query().isVisible());
    }

    @Test
    void thePageSetsUpASweepAndRefusesBadValues() {
        openPage("plots");
        interact(() -> lookup("#sweep-vary").<ChoiceBox<String>>query().setValue("clamp"));
        enter("#sweep-values", "1/15, off");
        enter("#sweep-values", "9..3");
        SweepPlan plan = context.session().experiment().presentation().sweep();
        assertEquals("clamp", plan.vary());
        assertEquals(List.of("1/15", "off"), plan.values());
    }

    @Test
    void aRowSeeksAndIsSpeltOut() {
        interact(() -> context.session()
                .open(Experiments.scene("run").fps(1000).seconds(1000).build(), null));
        interact(() -> context.session().playback().playing().set(false));
        openPage("plots");
        clickOn("#show-frames");
        settle();
        TableView<Integer> table = lookup("#frames").query();
        assertEquals(1_000_000, table.getItems().size());
        interact(() -> table.getSelectionModel().select(899_999));
        settle();
        assertEquals(900, context.session().playback().now(), 1e-9);
        assertShows(
                "899.999 + 0.001 = 900 s", lookup("#arithmetic").queryLabeled().getText());
        interact(() -> context.session().playback().seek(2));
        settle();
        assertEquals(2000, table.getSelectionModel().getSelectedItem());
    }
}
