package dtlab.core.draw.view.area;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.view.ShapeSurface;
import dtlab.core.experiment.run.Experiments;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.run.Yaml;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.scene.Slot;
import dtlab.core.text.Lang;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AreaViewTest {
    private static AreaMoment at(Run run, int lane, double seconds) {
        LaneTrack track = PreparedRun.of(run).tracks().get(lane);
        ExactMotion exact = ExactMotion.of(track).orElseThrow();
        return new AreaMoment(LaneMoment.of(track, seconds), exact, new StepBars(track.lane(), exact));
    }

    private static double[] areas(AreaMoment area) {
        return area.bars.stream().mapToDouble(Bar::area).toArray();
    }

    private static String words(AreaMoment area) {
        return area.sumWords().in(Lang.EN) + "; " + area.errorWords().words().in(Lang.EN);
    }

    private static Experiments jump(double fps) {
        return Experiments.scene("single-jump").fps(fps).seconds(1);
    }

    @Test
    void theTwoEulersAtFifteenFramesASecond() {
        // vy is 720, 600, ... 0 px/s, and a step lasts 1/15 s. A triangle is 120 / 15 / 2 = 4 px.
        AreaMoment explicit = at(jump(15).integrator("explicit-euler").run(), 0, 1);
        assertArrayEquals(new double[] {48, 40, 32, 24, 16, 8}, areas(explicit), 1e-9);
        assertEquals("the bars add up to 168 px; 6 triangles × 4 px too much", words(explicit));
        AreaMoment semi = at(jump(15).run(), 0, 1);
        assertArrayEquals(new double[] {40, 32, 24, 16, 8, 0}, areas(semi), 1e-9);
        assertEquals("the bars add up to 120 px; 6 triangles × 4 px left out", words(semi));
    }

    @Test
    void barsGrowWithThePlayhead() {
        assertArrayEquals(new double[] {40, 32}, areas(at(jump(15).run(), 0, 0.15)), 1e-9);
    }

    @Test
    void verletsTrapezoidsLeaveNoTriangles() {
        AreaMoment verlet = at(jump(10).integrator("verlet").run(), 0, 1);
        assertArrayEquals(new double[] {63, 45, 27, 9}, areas(verlet), 1e-9);
        assertEquals(720, verlet.bars.get(0).left(), 1e-9);
        assertEquals(540, verlet.bars.get(0).right(), 1e-9);
        assertEquals("the bars add up to 144 px; no triangles left over", words(verlet));
    }

    @Test
    void aRiseThatEndsWithinAStep() {
        // (607.5 + 495 + 382.5 + 270 + 157.5 + 45) / 16, and then the block falls.
        assertEquals(1957.5 / 16 - 144, at(jump(16).run(), 0, 1).error(), 1e-9);
    }

    @Test
    void eachFixedStepOfAFrameHasItsOwnBar() {
        Run run = jump(10).loop("fixed-step").with(Keys.STEP, 1 / 30.0).run();
        assertArrayEquals(new double[] {22, 20, 18, 16, 14, 12}, areas(at(run, 0, 0.25)), 1e-9);
    }

    @Test
    void perFrameBarsCoverTheWrongTime() {
        AreaMoment slow = at(jump(15).loop("per-frame").run(), 0, 0.4);
        assertEquals(6 / 60.0, slow.reached, 1e-9);
        assertTrue(slow.lags());
        assertEquals("16.7 ms bar, 66.7 ms frame", slow.errorWords().words().in(Lang.EN));
        Bar gapped = at(Experiments.scene("run").loop("per-frame").fps(15).run(), 0, 1)
                .bars
                .get(1);
        assertArrayEquals(
                new double[] {4 / 60.0, 5 / 60.0, 3 / 60.0, 260},
                new double[] {gapped.start(), gapped.end(), gapped.skipped(), gapped.left()},
                1e-9);
        Run fast =
                Experiments.scene("run").loop("per-frame").fps(240).seconds(1).run();
        assertEquals(4 * 260, at(fast, 0, 1).bars.get(0).left(), 1e-6);
    }

    @Test
    void aClampCutsOffMostOfAStall() {
        // The long frame is 1 s + 0.1 s, of which the clamp keeps 0.2 s.
        Run run = Experiments.scene("run")
                .fps(10)
                .seconds(3)
                .stall(1, 1)
                .clamp(0.2)
                .run();
        AreaMoment area = at(run, 0, 3);
        assertArrayEquals(
                new double[] {0.9},
                area.bars.stream()
                        .mapToDouble(Bar::skipped)
                        .filter(gap -> gap > 0)
                        .toArray(),
                1e-9);
        assertEquals("the bars add up to 546 px; 234 px left out", words(area));
        assertEquals(Finding.Tone.PRICE, area.errorWords().tone());
    }

    @Test
    void unevenFramesAndAnAccumulatorLeaveNoGap() {
        for (String loop : List.of("dt-scaled", "fixed-step", "semi-fixed")) {
            AreaMoment area = at(
                    Experiments.scene("run")
                            .loop(loop)
                            .fps(37)
                            .jitter(0.9, 1)
                            .seconds(2)
                            .run(),
                    0,
                    2);
            assertTrue(area.bars.size() > 50, loop);
            for (Bar bar : area.bars) {
                assertEquals(0, bar.skipped(), loop);
                assertEquals(260, bar.left(), 1e-6, loop);
            }
        }
    }

    @Test
    void theBarsAddUpToWhereTheBlockIs() {
        var random = new Random(7);
        List<String> loops = List.of("per-frame", "dt-scaled", "step-factor", "fixed-step", "semi-fixed", "godot");
        for (int i = 0; i < 60; i++) {
            Experiments experiment = Experiments.scene(i % 4 < 2 ? "run" : "wall")
                    .loop(loops.get(random.nextInt(loops.size())))
                    .fps(5 + random.nextInt(500))
                    .jitter(random.nextDouble() * 0.9, i)
                    .stall(random.nextDouble(), random.nextDouble())
                    .seconds(3);
            AreaMoment area = at(experiment.run(), 0, 3);
            Recording lane = area.moment.lane();
            assertEquals(
                    lane.block(Slot.X, lane.frames()),
                    Arrays.stream(areas(area)).sum(),
                    1e-6,
                    "case " + i);
        }
    }

    @Test
    void trianglesAndColumnsArePaintedToOneScale() {
        PreparedRun prepared = PreparedRun.of(Yaml.example("one-jump"));
        ShapeSurface explicit = ShapeSurface.of(new AreaView(), prepared, 2, 1);
        ShapeSurface semi = ShapeSurface.of(new AreaView(), prepared, 3, 1);
        List<Box> red = explicit.filledWith(Palette.LIGHT.bad());
        assertEquals(6 + 1, red.size(), "the triangles, and the top of the column");
        // The column's red top is 24 px, and the two blocks are 48 px apart.
        assertEquals(
                2 * red.get(6).height(), semi.block(3).y() - explicit.block(2).y(), 1e-6);
    }
}
