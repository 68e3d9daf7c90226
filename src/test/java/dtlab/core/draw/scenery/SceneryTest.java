package dtlab.core.draw.scenery;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.Pose;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.SceneryTrack;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.lane.LaneOptions;
import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.InkSurface;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.view.ShapeSurface;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.scenery.Property;
import dtlab.core.experiment.scenery.ThingKind;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.core.time.Pacing;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SceneryTest {

    private static PreparedRun prepare(String yaml) {
        return PreparedRun.of(Run.of(ExperimentReader.parse(yaml, "a.yaml", null)));
    }

    private static Optional<Finding> finding(PreparedRun run, int lane, double seconds) {
        return LaneMoment.of(run.tracks().get(lane), seconds).finding();
    }

    private static String words(String example, int lane) {
        PreparedRun run = PreparedRun.of(Run.of(Examples.load(example)));
        return finding(run, lane, run.run().duration()).orElseThrow().words().in(Lang.EN);
    }

    @Test
    void aFindingComparesTwoLanes() {
        PreparedRun run = prepare("""
                duration: 1s
                params: {speed: 100}
                lanes: [{id: slow, fps: 10, timeScale: 0.25}, {id: full, fps: 20}]
                scenery:
                  - {is: fault, when: full.x > x, text: "{full.x - x} behind"}
                """);
        assertEquals("75 behind", finding(run, 0, 1).orElseThrow().words().in(Lang.EN));
    }

    @Test
    void formulasReadTheLaneTheClockAndOtherLanes() {
        PreparedRun run = prepare("""
                scene: run
                duration: 1s
                params: {speed: 100}
                fps: 10
                lanes: [{id: slow, timeScale: 0.5}, {id: full}]
                scenery:
                  - {is: arrow, x: x, y: speed * dt, toX: t, toY: real}
                  - {is: coin, x: x, from: full}
                  - {is: coin, x: nothing}
                  - {is: flag, x: 1, lane: full}
                """);
        List<Pose> poses = run.tracks().get(0).scenery().at(4).poses();
        assertEquals(3, poses.size());
        assertEquals(20, poses.get(0).get(Property.X), 1e-9);
        assertEquals(5, poses.get(0).get(Property.Y), 1e-9);
        assertEquals(0.2, poses.get(0).get(Property.TO_X), 1e-9);
        assertEquals(0.4, poses.get(0).get(Property.TO_Y), 1e-9);
        assertEquals(40, poses.get(1).get(Property.X), 1e-9);
        assertFalse(poses.get(2).isShown());
    }

    @Test
    void aFindingStaysWithTheNumbersOfWhenItLastHeld() {
        PreparedRun run = prepare("""
                scene: free
                duration: 1s
                fps: 10
                designFps: 10
                rule: n++
                scenery: [{is: fault, when: n >= 3 && n <= 5, text: "n is {n}, a third of {3 * n}"}]
                """);
        assertEquals(Finding.Tone.GOOD, finding(run, 0, 0.2).orElseThrow().tone());
        assertEquals(
                "n is 3, a third of 9",
                finding(run, 0, 0.3).orElseThrow().words().in(Lang.EN));
        assertEquals(
                "n is 5, a third of 15",
                finding(run, 0, 1).orElseThrow().words().in(Lang.EN));
    }

    @Test
    void aLongRunIsSampledButItsFrameOnScreenIsExact() {
        PreparedRun run = prepare("{scene: free, duration: 100s, fps: 100, rule: n++, scenery: [{is: block, x: n}]}");
        List<SceneryTrack.Sample> history = run.tracks().get(0).scenery().until(9_998);
        assertTrue(history.size() <= 1_202, "samples: " + history.size());
        assertEquals(9_998, history.get(history.size() - 1).poses().get(0).get(Property.X));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tunnelling          | through the wall                 | stops at the wall
            # One shot in three frames, against one in 70 ms.
            cooldown-reset      | fires 20 shots, not 29           | fires all 29 shots
            # The first frame moves 100 * 50 / 30.
            lerp-times-dt       | overshoots by 67 px, and shakes  | settles on the hero
            # 144 - 720 / 30 / 2 is 132, and the ledge is at 136.
            jump-height         | misses the ledge by 4 px         | lands on the ledge
            per-frame-move      | runs 2.4× too fast               | same as at 60 FPS
            # 288 frames make 32 nines.
            countdown-in-frames | fires 32 shots, not 14           | fires every 0.15 s
            one-letter-a-frame  | types 16 letters, not 40         | types 50 letters a second
            """)
    void theGallerySaysWhatAPlayerWouldSee(String example, String broken, String fixed) {
        assertEquals(broken, words(example, 0));
        assertEquals(fixed, words(example, 1));
    }

    static Stream<String> bugs() {
        return Examples.names().stream()
                .filter(name -> Examples.load(name).lanes().get(0).id().equals("broken"));
    }

    @ParameterizedTest
    @MethodSource("bugs")
    void aBugIsDrawnAndBlamedAndItsCureNeverIs(String name) {
        Experiment example = Examples.load(name);
        PreparedRun opened = PreparedRun.of(Run.of(example));
        assertTrue(opened.tracks().get(0).scenery().isSet());
        assertEquals(
                Finding.Tone.FAULT,
                finding(opened, 0, opened.run().duration()).orElseThrow().tone());
        for (double fps : new double[] {20, 30, 60, 75, 144, 240}) {
            PreparedRun run = PreparedRun.of(Run.of(example.with(Keys.PACING, Pacing.Rate.of(fps))));
            for (int tenth = 1; tenth <= 10; tenth++) {
                finding(run, 1, run.run().duration() * tenth / 10)
                        .ifPresent(found -> assertNotEquals(
                                Finding.Tone.FAULT,
                                found.tone(),
                                fps + " FPS: " + found.words().in(Lang.EN)));
            }
        }
    }

    @Test
    void theBulletIsDrawnBeyondTheWallOnlyInTheBrokenLane() {
        PreparedRun run = PreparedRun.of(Run.of(Examples.load("tunnelling")));
        ShapeSurface broken = ShapeSurface.of(new SceneryView(), run, 0, 1);
        ShapeSurface fixed = ShapeSurface.of(new SceneryView(), run, 1, 1);
        // The ground comes first, and then the wall.
        Box wall = fixed.filledWith(Palette.LIGHT.ground()).get(1);
        assertTrue(broken.block(0).x() > wall.right());
        assertEquals(wall.x(), fixed.block(1).right(), 1e-9);
    }

    @Test
    void aTurretHasOneShellForEachShot() {
        PreparedRun run = PreparedRun.of(Run.of(Examples.load("cooldown-reset")));
        int shell = Palette.LIGHT.onSky(Palette.LIGHT.lane(0), 0.6);
        assertEquals(
                20,
                ShapeSurface.of(new SceneryView(), run, 0, 2).filledWith(shell).size());
    }

    @Test
    void aBlockAgainstALedgeIsDrawnOutsideIt() {
        ShapeSurface missed =
                ShapeSurface.of(new SceneryView(), PreparedRun.of(Run.of(Examples.load("ledge"))), 0, 0.6);
        assertEquals(
                missed.filledWith(Palette.LIGHT.ground()).get(1).x(),
                missed.block(0).right(),
                1e-9);
    }

    @Test
    void anyNumbersInAnyThingPaintFinitely() {
        var random = new Random(13);
        List<String> values =
                List.of("0", "-1", "1e300", "-1e300", "x", "-x", "1 / x", "x * 1e200", "t", "1 / 0", "1e-300", "50");
        for (int trial = 0; trial < 300; trial++) {
            ThingKind kind = List.of(ThingKind.values()).get(trial % ThingKind.values().length);
            String keys = Arrays.stream(Property.values())
                    .filter(property ->
                            kind.required().contains(property) || (kind.has(property) && random.nextBoolean()))
                    .map(property -> ", " + property.key() + ": " + values.get(random.nextInt(values.size())))
                    .collect(Collectors.joining());
            String thing = "{is: " + Names.of(kind) + keys + (kind.takesText() ? ", text: 'a {x}'}" : "}");
            PreparedRun run = prepare(
                    "{scene: free, duration: 1s, fps: 10, rule: x += 7, scenery: [{is: block, x: x}, " + thing + "]}");
            var box = new Box(0, 0, 20 + random.nextInt(900), 20 + random.nextInt(500));
            var ink = new InkSurface();
            var pen = new Pen(ink, DrawStyle.of(Palette.DARK, Lang.ZH));
            new LanesPainter(pen, run, LaneOptions.of(run.experiment().presentation()), box)
                    .paint(pen, random.nextDouble());
            assertEquals(List.of(), ink.faults(box), thing);
        }
    }
}
