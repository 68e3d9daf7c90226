package dtlab.core.draw.script;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.CodeLine;
import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.lane.LaneOptions;
import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.InkSurface;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.ViewKind;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.script.Role;
import dtlab.core.experiment.script.Subject;
import dtlab.core.format.Overrides;
import dtlab.core.format.ScriptTexts;
import dtlab.core.text.Lang;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScriptViewTest {
    private static final Box AREA = new Box(0, 0, 1272, 540);

    private static Experiment love(String update) {
        return ScriptTexts.comparison(
                "main.lua",
                "x, y, angle, scale, alpha, fuel = 0, 0, 0, 1, 1, 500\nfunction love.update(dt)\n  " + update
                        + " -- note\nend\n",
                Progress.NONE);
    }

    private static PreparedRun prepared(Experiment experiment, String... settings) {
        return PreparedRun.of(Run.of(Overrides.apply(experiment, List.of(settings), "", warning -> {})));
    }

    private static List<String> findings(PreparedRun run) {
        return run.tracks().stream()
                .map(track ->
                        LaneMoment.of(track, run.run().duration()).finding().orElseThrow())
                .map(found -> found.tone() + " " + found.words().in(Lang.EN))
                .toList();
    }

    @Test
    void eachLaneIsJudgedAgainstTheDesignRate() {
        assertEquals(
                List.of("FAULT moves 2× too slow", "NEUTRAL the reference", "FAULT moves 2.4× too fast"),
                findings(prepared(love("x = x + 3"))));
        assertEquals(
                "FAULT fuel changes 2.4× too fast",
                findings(prepared(love("fuel = fuel - 1"))).get(2));
    }

    @Test
    void wrappingAroundTheScreenIsNoChangeOfDirection() {
        assertEquals(
                "FAULT moves 2.4× too fast",
                findings(prepared(love("x = (x + 3) % 200"))).get(2));
    }

    @Test
    void aSpoiltAngleComesBeforeASoundPlace() {
        PreparedRun coin = prepared(love("y = y + 50 * dt angle = angle + 0.05"));
        assertEquals("FAULT turns 2× too slow", findings(coin).get(0));
        assertEquals(
                Role.ANGLE, coin.experiment().setup(0).subject().orElseThrow().role());
    }

    @Test
    void aSoundScriptIsShownByItsPlaceAndNeverBlamed() {
        Experiment sound = love("fuel = fuel + dt while fuel >= 500.02 do fuel = fuel - 0.02 x = x + 1 end");
        assertEquals("x", sound.setup(0).watched());
        assertEquals("GOOD same as at 60 FPS", findings(prepared(sound)).get(0));
    }

    @Test
    void theGuiltyLineIsLitAmongItsNeighbours() {
        List<CodeLine> code = prepared(love("x = x + 3")).tracks().get(0).code();
        assertEquals(
                List.of("false 2  function love.update(dt)", "true 3   x = x + 3"),
                code.stream().map(line -> line.lit() + " " + line.text()).toList());
    }

    /** Where a growing y ends up on a stage 100 high. */
    private static double screenY(Experiment experiment) {
        PreparedRun run = prepared(experiment);
        Subject subject = experiment.setup(2).subject().orElseThrow();
        var actor = new Actor(
                new Pen(new InkSurface(), DrawStyle.of(Palette.LIGHT, Lang.EN)),
                LaneMoment.of(run.tracks().get(2), run.run().duration()),
                subject,
                new Ranges(run),
                Part.ALL);
        return actor.camera(new Box(0, 0, 100, 100)).y(actor.upwards(actor.value(subject.up(), false)));
    }

    @Test
    void yPointsAsTheEngineHasItAndSmallUnitsFillTheStage() {
        assertEquals(100, screenY(love("y = y + 3")), 1e-6);
        assertEquals(
                0,
                screenY(ScriptTexts.comparison(
                        "Lift.cs",
                        "class Lift : MonoBehaviour { void Update() { transform.Translate(0, 0.001f, 0); } }",
                        Progress.NONE)),
                1e-6);
    }

    @Test
    void everyPictureIsFiniteAndItsWordsFit() {
        for (String update : List.of(
                "x = x + 3",
                "y = y + (300 - y) * 0.1",
                "angle = angle + 1",
                "scale = scale + 0.01",
                "alpha = alpha * 0.99",
                "fuel = fuel - 1",
                "x = x * 9 + 1",
                "local unused = 1")) {
            for (PreparedRun run :
                    List.of(prepared(love(update)), prepared(love(update), "stalls=[{at: 1s, for: 500ms}]", "fps=1"))) {
                for (ViewKind view : List.of(ViewKind.STAGE, ViewKind.CURVE, ViewKind.PLAYER, ViewKind.LOOP)) {
                    assertTidy(run, view, AREA, Lang.EN, update);
                }
                assertTidy(run, ViewKind.STAGE, new Box(0, 0, 600, 300), Lang.ZH, update);
                assertTidy(run, ViewKind.STAGE, new Box(0, 0, 30, 20), Lang.EN, update);
            }
        }
    }

    private static void assertTidy(PreparedRun run, ViewKind view, Box area, Lang lang, String name) {
        for (double real : new double[] {0, 1.2, run.run().duration()}) {
            var surface = new InkSurface();
            var pen = new Pen(surface, DrawStyle.of(Palette.LIGHT, lang));
            new LanesPainter(
                            pen,
                            run,
                            LaneOptions.of(run.experiment().presentation().withView(view)),
                            area)
                    .paint(pen, real);
            assertTrue(
                    area.width() < 100 || surface.faults(area).isEmpty(),
                    () -> name + " " + view + " " + surface.faults(area));
        }
    }
}
