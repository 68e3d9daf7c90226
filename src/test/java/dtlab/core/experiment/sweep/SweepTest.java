package dtlab.core.experiment.sweep;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.run.Experiments;
import dtlab.core.experiment.run.LaneResult;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class SweepTest {
    private static final SweepPlan LOG = new SweepPlan("fps", List.of("10..40"), "error", SweepPlan.Axes.LOG);

    private static Sweep.Point point(double fps, double error) {
        var lane = new LaneResult(
                "a",
                Text.EMPTY,
                1,
                1,
                1,
                Map.of("x", 100.0, "error", error),
                "",
                Double.NaN,
                Double.NaN,
                Double.NaN,
                Optional.empty());
        return new Sweep.Point("", fps, List.of(lane));
    }

    @Test
    void anErrorThatQuartersWhenTheStepHalvesIsOfOrderTwo() {
        assertEquals(2, new Sweep(LOG, List.of(point(10, 16), point(20, -4), point(40, 1))).order(0), 1e-12);
    }

    @Test
    void noiseAndDivergenceAreLeftOutOfTheFit() {
        var points = List.of(point(5, Double.NaN), point(10, 16), point(20, 1), point(500, 3e-13), point(1000, 0));
        assertEquals(4, new Sweep(LOG, points).order(0), 1e-12);
        assertEquals(Double.NaN, new Sweep(LOG, points.subList(2, 5)).order(0));
    }

    @Test
    void cancellingStopsBeforeTheLastRun() {
        var variant = new SweepVariant("60", 60, Experiments.scene("run").build());
        var shares = new ArrayList<Double>();
        assertThrows(
                CancellationException.class,
                () -> Sweep.of(LOG.withMetric("x"), Collections.nCopies(4, variant), share -> {
                    shares.add(share);
                    if (share >= 0.5) {
                        throw new CancellationException();
                    }
                }));
        assertEquals(0.5, shares.get(shares.size() - 1), 1e-9);
    }
}
