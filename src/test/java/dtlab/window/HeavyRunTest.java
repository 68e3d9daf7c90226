package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;
import dtlab.core.player.state.Observable;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import org.junit.jupiter.api.Test;

class HeavyRunTest extends WindowFixture {
    private static final Experiment HEAVY = ExperimentReader.parse(
            "scene: run\nfps: 240\nduration: 3600\nrule: 'x += dt; " + "x += sin(x) * cos(x) * dt; ".repeat(30)
                    + "'\nlanes: [{loop: dt-scaled}, {loop: dt-scaled}]",
            "heavy",
            null);

    @Test
    void theSlidersReachEveryCorner() {
        try (var watch = new FaultMonitor(context)) {
            var corners = new SliderCorners(context, watch);
            corners.visit("spiral");
            corners.visit(Examples.OPENING);
            assertEquals(List.of(), corners.misses);
            assertEquals(List.of(), watch.faults());
        }
    }

    /** The slider moves at the moment when progress is first reported, so the speed of the machine does not matter. */
    @Test
    void aHeavyRunShowsProgressAndYieldsToTheSlider() {
        settle();
        Slider slider = lookup("#fps-slider").query();
        Observable<Double> progress = context.session().recompute().progress();
        var shown = new ArrayList<Integer>();
        interact(() -> {
            context.session()
                    .prepared()
                    .onChange((was, now) ->
                            shown.add(context.session().track().lane().frames()));
            progress.onChange((was, now) -> {
                if (now >= 0) {
                    slider.setValue(0);
                }
            });
            context.session().open(HEAVY, null);
            context.session().playback().playing().set(false);
        });
        settle();
        assertEquals(List.of(5 * 3600), shown, "only the run at 5 FPS is ever shown");
        assertFalse(shows("#progress") || shows("#run-cover"));
    }

    @Test
    void aHeavyRunHidesTheLanesBeforeItAndCanBeCancelled() {
        settle();
        Node lane = lookup("#lane-0").query();
        assertFalse(Fx.call(() -> {
            context.session().open(HEAVY, null);
            return lane.isVisible();
        }));
        await("#cover-cancel");
        assertTrue(shows("#run-cover .progress-bar"));
        clickOn("#cover-cancel");
        settle();
        assertTrue(shows("#runAgain"));
        assertFalse(shows("#lane-0") || shows("#timeline") || shows("#cover-cancel"));
        assertEquals(
                "This experiment has not been run.",
                Fx.call(() -> lookup("#lanes").query().getAccessibleText()));

        enter("#fps-field", "5");
        assertShows("5 FPS", lane(1));
        assertTrue(shows("#lane-1") && shows("#timeline"));
        assertFalse(shows("#run-cover") || shows("#lane-2"));

        interact(context.session()::undo);
        await("#cancelRun");
        assertTrue(shows("#progress") && shows("#lane-1"), "an edit leaves its own experiment's lanes on show");
        clickOn("#cancelRun");
        await("#runAgain");
        open("five-ways");
        assertTrue(shows("#lane-4"));
    }
}
