package dtlab.core.draw.game.dash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.CodeLine;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.lane.LaneOptions;
import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.InkSurface;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.view.ShapeSurface;
import dtlab.core.draw.view.View;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.KeyPress;
import dtlab.core.experiment.run.LiveRun;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.run.Yaml;
import dtlab.core.text.Lang;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlockDashViewTest {
    private static final View VIEW = new BlockDashView();
    private static final PreparedRun EXAMPLE = PreparedRun.of(Yaml.example("block-dash"));

    private static PreparedRun recorded(String keys) {
        Experiment example = EXAMPLE.experiment();
        return PreparedRun.of(Run.of(Yaml.experiment("scene: block-dash | " + keys)
                .withInputs(example.inputs())
                .withDuration(example.duration())));
    }

    private static String finding(PreparedRun prepared, int lane, double seconds) {
        return VIEW.finding(VIEW.momentAt(prepared.tracks().get(lane), seconds))
                .map(found -> found.words().in(Lang.EN))
                .orElse("");
    }

    @Test
    void theExampleEndsWithOneLaneAtTheFlagAndOneBitten() {
        double end = EXAMPLE.run().duration();
        assertEquals("", finding(EXAMPLE, 0, 1) + finding(EXAMPLE, 1, 1));
        assertTrue(finding(EXAMPLE, 0, end).matches("Finished in 27\\.\\d\\d s, with 39 of 39 coins"));
        assertEquals("Missed the ledge: the jump is 18 px too low", finding(EXAMPLE, 1, end));
        // Even with no words: the block is 134 px higher, at 600 / 620 units to a pixel.
        Box atFlag = ShapeSurface.of(VIEW, EXAMPLE, 0, end).block(0);
        Box stuck = ShapeSurface.of(VIEW, EXAMPLE, 1, end).block(1);
        assertEquals(134 * 600 / 620.0, stuck.y() - atFlag.y(), 1e-6);
    }

    @Test
    void aGameInPlayNamesItsBite() {
        var live = new LiveRun(Yaml.experiment("scene: block-dash | fps: 20 | duration: 60s"));
        PreparedRun prepared = PreparedRun.of(live.run());
        live.press(KeyPress.Button.RIGHT);
        for (double jumpAt : new double[] {1.151, 2.351}) {
            live.advanceTo(jumpAt);
            live.press(KeyPress.Button.JUMP);
            live.release(KeyPress.Button.JUMP);
        }
        live.advanceTo(3);
        assertEquals("Missed the ledge: the jump is 18 px too low", finding(prepared, 0, 3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        jump-height;  y += vy * dt;            y += (vy + 900 * dt) * dt
        tunnelling;   sweep = 0;               sweep = vx * dt
        coyote-time;  coyote -= 1;             coyote -= dt
        jump-buffer;  buffer -= 1;             buffer -= dt
        whole-pixels; platform += trunc(move); platform += move
        """)
    void theLinesThatTheCureChangesAreLit(String bug, String broken, String cured) {
        List<CodeLine> before = code(bug, 0);
        List<CodeLine> after = code(bug, 1);
        assertTrue(before.stream().anyMatch(line -> line.text().equals(broken)));
        assertTrue(after.stream().anyMatch(line -> line.text().equals(cured)));
        for (int i = 0; i < before.size(); i++) {
            assertTrue(before.get(i).equals(after.get(i))
                    || (before.get(i).lit() && after.get(i).lit()));
        }
        assertTrue(before.stream().filter(CodeLine::lit).count() <= 3);
    }

    private static List<CodeLine> code(String bug, int cure) {
        String keys = "scene: block-dash | duration: 0.1s | params: {bug: " + bug + ", cure: " + cure + "}";
        return PreparedRun.of(Run.of(Yaml.experiment(keys))).tracks().get(0).code();
    }

    @ParameterizedTest
    @ValueSource(strings = {"interpolated", "extrapolated"})
    void theCameraKeepsTheBlockInViewAndNoWallCoversIt(String display) {
        PreparedRun prepared =
                recorded("params: {bug: tunnelling} | fps: 60 | loop: fixed-step | step: 1/20 | input: step | display: "
                        + display);
        for (double seconds = 0; seconds < 12; seconds += 1 / 60.0) {
            ShapeSurface picture = ShapeSurface.of(VIEW, prepared, 0, seconds);
            Box block = picture.block(0);
            assertTrue(block.x() >= 0 && block.right() <= 600 && block.y() >= 0, "at " + seconds);
            // Solids are rounded to whole units. Planks are thinner than 15, and can be jumped through.
            Box core = block.inset(0.51, 0.51);
            assertFalse(
                    picture.filledWith(Palette.LIGHT.ground()).stream()
                            .anyMatch(solid -> solid.height() > 15 && solid.overlaps(core)),
                    "at " + seconds);
        }
    }

    /** With the words above and below it, the stage would be about 100 units high and the block 12. */
    @Test
    void theCodeStandsBesideThePresentersLowLanes() {
        var ink = new InkSurface();
        var pen = new Pen(ink, DrawStyle.of(Palette.LIGHT, Lang.EN));
        LaneOptions options = LaneOptions.of(EXAMPLE.experiment().presentation());
        var lanes = new LanesPainter(pen, EXAMPLE, options, new Box(0, 0, 742, 345));
        lanes.paint(pen, 1);
        LanesPainter.Panel panel = lanes.panels().get(0);
        assertEquals(panel.box().height(), panel.stage().height());
        assertTrue(ink.allText().contains("y += vy * dt"), ink.allText());
    }

    @ParameterizedTest
    @CsvSource({"1272, 560", "742, 345", "860, 480", "300, 200", "140, 70"})
    void noWordsAreClippedOrOverlap(double width, double height) {
        var box = new Box(0, 0, width, height);
        for (Lang lang : Lang.values()) {
            for (double seconds = 0; seconds < EXAMPLE.run().duration(); seconds += 0.7) {
                var ink = new InkSurface();
                var pen = new Pen(ink, DrawStyle.of(Palette.LIGHT, lang));
                new LanesPainter(
                                pen,
                                EXAMPLE,
                                LaneOptions.of(EXAMPLE.experiment().presentation()),
                                box)
                        .paint(pen, seconds);
                assertEquals(List.of(), ink.faults(box), lang + " at " + seconds);
            }
        }
    }
}
