package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.ExperimentReader;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import org.junit.jupiter.api.Test;

class HeavyRunTest extends WindowFixture {
    @Test
    void theSlidersReachEveryCorner() {
        try (var watch = new FaultMonitor(context)) {
            var corners = new SliderCorners(context, watch);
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
            context.session()
                    .prepared()
                    .onChange((was, now) ->
                            shown.add(context.session().track().lane().frames()));
            bar.visibleProperty().addListener((property, was, visible) -> {
                if (visible) {
                    slider.setValue(0);
                }
            });
            context.session().open(heavy, null);
            context.session().playback().playing().set(false);
        });
        settle();
        assertEquals(List.of(5 * 3600), shown, "only the run at 5 FPS is ever shown");
        assertFalse(bar.isVisible());
    }
}
