package dtlab.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dtlab.experiment.Experiment;
import dtlab.file.ExperimentReader;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import org.junit.jupiter.api.Test;

class HeavyRunTest extends WindowFixture {
    @Test
    void theSlidersReachEveryCorner() {
        try (var watch = new Watch(desk)) {
            var corners = new Corners(desk, watch);
            corners.visit("spiral");
            assertEquals(List.of(), corners.misses);
            assertEquals(List.of(), watch.faults());
        }
    }

    /** The slider moves at the moment when the progress bar appears, so the speed of the machine does not matter. */
    @Test
    void aHeavyRunShowsProgressAndYieldsToTheSlider() {
        settle();
        Slider slider = lookup("#fps-slider").query();
        Node bar = lookup("#progress").query();
        String rule = "x += dt; " + "x += sin(x) * cos(x) * dt; ".repeat(30);
        Experiment heavy = ExperimentReader.parse(
                "scene: run\nfps: 240\nduration: 3600\nrule: '" + rule
                        + "'\nlanes: [{loop: dt-scaled}, {loop: dt-scaled}]",
                "heavy",
                null);
        var shown = new ArrayList<Integer>();
        interact(() -> {
            desk.session()
                    .exhibit()
                    .addListener((property, was, now) ->
                            shown.add(desk.session().track().lane().frames()));
            bar.visibleProperty().addListener((property, was, visible) -> {
                if (visible) {
                    slider.setValue(0);
                }
            });
            desk.session().open(heavy, null);
            desk.session().playback().playing().set(false);
        });
        settle();
        assertEquals(List.of(5 * 3600), shown, "only the run at 5 FPS is ever shown");
        assertFalse(bar.isVisible());
    }
}
