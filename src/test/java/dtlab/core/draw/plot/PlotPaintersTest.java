package dtlab.core.draw.plot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.InkSurface;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.run.Experiments;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.run.Signal;
import dtlab.core.experiment.sweep.Sweep;
import dtlab.core.format.SweepVariants;
import dtlab.core.format.value.SweepValues;
import dtlab.core.text.Lang;
import dtlab.core.time.ClockBug;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlotPaintersTest {
    private static TimePlot plot(Experiments experiment, String name) {
        return new TimePlot(experiment.run(), name, Progress.NONE);
    }

    @Test
    void errorAndEnergyOfAJumpAtTenFramesASecond() {
        // After 0.4 s the block is at 108 and at rest, where the exact jump is at 144.
        Experiments jump = Experiments.scene("jump").fps(10);
        assertEquals(36, plot(jump, "error").valueAt(0, 0.4), 1e-9);
        assertEquals(260 * 260 / 2.0, plot(Experiments.scene("run"), "energy").valueAt(0, 1), 1e-9);
    }

    @Test
    void thinningKeepsASpikeOfOneFrame() {
        double[] curve = plot(Experiments.scene("run").fps(1000).seconds(100).stall(50, 0.009), "dt")
                .curves()
                .get(0);
        assertTrue(curve.length < 4000);
        assertEquals(
                10,
                IntStream.range(0, curve.length / 2)
                        .mapToDouble(i -> curve[2 * i + 1])
                        .max()
                        .orElseThrow(),
                1e-6);
    }

    @Test
    void aRunawayLaneDoesNotSetTheScale() {
        TimePlot plot = plot(
                Experiments.scene("run").add("good", lane -> lane).add("wild", lane -> lane.bug(ClockBug.MILLISECONDS)),
                "x");
        assertTrue(plot.axis().high() > 1040 && plot.axis().high() < 4000);
        assertTrue(plot.isCut());
    }

    @Test
    void textNeverOverlapsOrLeavesThePlot() {
        for (int count : new int[] {1, 5, 16}) {
            Experiments lanes = Experiments.scene("jump").seconds(1);
            IntStream.range(0, count)
                    .forEach(i -> lanes.add(
                            "a lane with a long name " + i,
                            lane -> i == 1 ? lane.bug(ClockBug.MILLISECONDS) : lane.timeScale(i + 1)));
            Run run = lanes.run();
            for (Box box : List.of(new Box(0, 0, 280, 190), new Box(0, 0, 1000, 250))) {
                for (Lang lang : Lang.values()) {
                    for (Signal signal : Signal.ALL) {
                        assertTidy(
                                box,
                                lang,
                                pen -> new TimePlotPainter(new TimePlot(run, signal.name(), Progress.NONE), box)
                                        .paint(pen, 0.5));
                    }
                    for (SweepPlan.Axes axes : SweepPlan.Axes.values()) {
                        for (String values : List.of("fps=10..240:50", "fps=60", "clamp=10ms,off", "timeScale=0..2")) {
                            String[] parts = values.split("=", 2);
                            var plan = new SweepPlan(parts[0], SweepValues.split(parts[1]), "", axes);
                            Sweep sweep = Sweep.of(
                                    plan, SweepVariants.of(run.experiment(), plan, warning -> {}), Progress.NONE);
                            assertTidy(box, lang, pen -> SweepPainter.paint(pen, sweep, box));
                        }
                    }
                }
            }
        }
    }

    private static void assertTidy(Box box, Lang lang, Consumer<Pen> painter) {
        var surface = new InkSurface();
        painter.accept(new Pen(surface, DrawStyle.of(Palette.LIGHT, lang)));
        assertEquals(List.of(), surface.faults(box));
        assertTrue(surface.inks.size() >= 3);
    }
}
