package dtlab.core.draw.game.blaster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.CodeLine;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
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
import dtlab.core.experiment.run.LiveRun;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.run.Yaml;
import dtlab.core.scene.world.blaster.Field;
import dtlab.core.text.Lang;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlasterViewTest {
    private static final String GAME = "scene: geo-blaster | clock: monotonic | ";
    private static final View VIEW = new BlasterView();
    private static final ArcadeColours COLOURS = ArcadeColours.of(Palette.LIGHT, 0);

    private static PreparedRun prepared(String keys) {
        return PreparedRun.of(Run.of(Yaml.experiment(GAME + keys)));
    }

    private static InkSurface ink(PreparedRun prepared, int lane, double seconds, Box box, Lang lang) {
        var ink = new InkSurface();
        VIEW.prepare(prepared, Part.ALL)
                .paint(
                        new Pen(ink, DrawStyle.of(Palette.LIGHT, lang)),
                        VIEW.momentAt(prepared.tracks().get(lane), seconds),
                        box,
                        0);
        return ink;
    }

    @ParameterizedTest
    @CsvSource({"step-factor, 20, 2.00", "step-factor, 160, 0.25", "per-frame, 20, 1.00", "dt-scaled, 80, 0.50"})
    void theStepTimerShowsTheRateAndTheStep(String loop, int fps, String step) {
        PreparedRun prepared = prepared("duration: 1s | loop: " + loop + " | fps: " + fps);
        String text = ink(prepared, 0, 1, new Box(0, 0, 600, 400), Lang.EN).allText();
        assertTrue(text.contains(fps + " FPS") && text.contains("step " + step), text);
    }

    @ParameterizedTest
    @CsvSource({"1, 120, false", "0, 40, false", "0, 120, true"})
    void rocksTurnYellowOnlyWhileTheirSpeedIsWrong(int factor, int fps, boolean bright) {
        var shapes = ShapeSurface.of(
                VIEW, prepared("duration: 0.15s | fps: " + fps + " | params: {rockFactor: " + factor + "}"), 0, 0.15);
        assertEquals(bright, shapes.shapes.stream().allMatch(ShapeSurface.Shape::filled), "no rock is a bare outline");
        // Brackets are bright only then, and dim where the switch is off and does no harm.
        assertEquals(bright, !shapes.filledWith(COLOURS.marked()).isEmpty());
        assertEquals(
                factor == 0 && !bright,
                !shapes.filledWith(ArcadeColours.dimmed(COLOURS.marked(), 0.6)).isEmpty());
    }

    @Test
    void theGhostIsAShipThatHasTheFactorEvenIfNoLaneHas() {
        String flight =
                "duration: 0.5s | fps: 80 | inputs: [{at: 0, key: up, for: 1s}] | params: {rocks: 0, shipFactor: ";
        int ghostColour = ArcadeColours.dimmed(COLOURS.ship(), 0.3);
        List<Box> ghosts =
                ShapeSurface.of(VIEW, prepared(flight + "0}"), 0, 0.5).filledWith(ghostColour);
        // y = 400 t - 500 (1 - e^(-0.8 t)) = 35.2 px, and the nose is 18.4 px ahead of that.
        assertEquals(1, ghosts.size());
        assertEquals(200 - 35.2 - 18.4, ghosts.get(0).y(), 0.3);
        assertFalse(ShapeSurface.of(VIEW, prepared(flight + "1}"), 0, 0.5).filledWith(ghostColour).stream()
                .anyMatch(box -> box.height() > 20));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "loop: step-factor | params: {rockFactor: 0}; rocks: 2× too slow",
                "loop: per-frame | designFps: 40; 2× too slow",
                "loop: step-factor; plays as designed"
            })
    void aGameInPlayHasAFinding(String keys, String words) {
        var live = new LiveRun(Yaml.experiment(GAME + "fps: 20 | duration: 60s | " + keys));
        PreparedRun prepared = PreparedRun.of(live.run());
        live.advanceTo(1);
        assertEquals(
                words,
                VIEW.finding(VIEW.momentAt(prepared.tracks().get(0), 1))
                        .orElseThrow()
                        .words()
                        .in(Lang.EN));
    }

    @Test
    void aPlantedBugIsLitAndIsTheFindingThoughTheShipsAgree() {
        PreparedRun prepared = prepared("loop: step-factor | duration: 1s | params: {rockFactor: 0} | "
                + "inputs: [{at: 0, key: fire, for: 1s}] | lanes: [{fps: 40}, {fps: 120}]");
        LaneTrack fast = prepared.tracks().get(1);
        assertEquals(
                List.of("rockStep = 1"),
                fast.code().stream().filter(CodeLine::lit).map(CodeLine::text).toList());
        assertEquals(
                "rocks: 3× too fast",
                VIEW.finding(VIEW.momentAt(fast, 1)).orElseThrow().words().in(Lang.EN));
    }

    @Test
    void twoFieldsFillMostOfTheLanes() {
        PreparedRun prepared = PreparedRun.of(Yaml.example("geo-blaster"));
        for (Box box : List.of(new Box(0, 0, 1272, 560), new Box(0, 0, 742, 345))) {
            var pen = new Pen(new InkSurface(), DrawStyle.of(Palette.LIGHT, Lang.EN));
            var lanes = new LanesPainter(
                    pen, prepared, LaneOptions.of(prepared.experiment().presentation()), box);
            Box stage = lanes.panels().get(0).stage().below(lanes.headroom());
            assertEquals(stage, FieldScreen.of(new Field(300, 200), stage).box());
            assertTrue(2 * stage.width() * stage.height() > 0.7 * box.width() * box.height(), stage.toString());
        }
    }

    @Test
    void thePileHasOneBarForEachShot() {
        // Four shots a second, and three times that where reloading counts frames at 120 FPS.
        PreparedRun prepared = PreparedRun.of(Yaml.example("blaster-positions"));
        for (int lane = 0; lane < 2; lane++) {
            long bars = ShapeSurface.of(VIEW, prepared, lane, 1.99).filledWith(Palette.DARK.lane(lane)).stream()
                    .filter(box -> box.width() == ShotsPainter.room(new Box(0, 0, 600, 400)) / 2)
                    .count();
            assertEquals(lane == 0 ? 8 : 24, bars);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "timeScale: 0 | params: {rockFactor: 0}",
                "fps: 1 | duration: 0.5s",
                "clock: wall | clockJumps: [{at: 0.1, by: -5}]",
                "duration: 12s | stalls: [{at: 1s, for: 8s}] | params: {lives: 9, particleFactor: 0}",
                "fps: 1000 | duration: 4s | params: {rocks: 7, lives: 1, rockFactor: 0}",
                "fps: 10 | duration: 3s | rule: x = x * 1e100 + 1"
            })
    void anyRunFitsAnyBox(String keys) {
        for (String scene : List.of("geo-blaster", "blaster")) {
            String own = scene.equals("blaster") ? keys.replaceAll(" \\| params.*", "") : keys;
            PreparedRun prepared = PreparedRun.of(Run.of(Yaml.experiment("scene: " + scene + " | " + own)));
            for (double share : new double[] {0, 0.3, 0.8, 1}) {
                double seconds = share * prepared.run().duration();
                for (double[] size : new double[][] {{1272, 500}, {250, 420}, {195, 125}, {900, 110}, {3, 2}}) {
                    var box = new Box(0, 0, size[0], size[1]);
                    for (Lang lang : Lang.values()) {
                        assertEquals(
                                List.of(), ink(prepared, 0, seconds, box, lang).faults(box), scene + " " + box);
                    }
                }
                assertTrue(ShapeSurface.of(VIEW, prepared, 0, seconds).shapes.size() < 1000);
            }
        }
    }
}
