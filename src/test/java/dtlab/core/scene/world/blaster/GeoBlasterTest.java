package dtlab.core.scene.world.blaster;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.run.LiveRun;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.run.Yaml;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.Examples;
import dtlab.core.scene.Slot;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.Lang;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GeoBlasterTest {
    private static final String GAME = "scene: geo-blaster | loop: step-factor | clock: monotonic | ";

    private static Snapshot at(Recording lane, double seconds) {
        return ((ArcadeWorld) lane.world()).snapshot(lane.state(lane.frameAt(seconds)));
    }

    private static List<Double> rockRadii(Snapshot snapshot) {
        return snapshot.sprites().stream()
                .filter(sprite -> sprite.kind() == Kind.ROCK)
                .map(Snapshot.Sprite::radius)
                .sorted()
                .toList();
    }

    /** The seconds' worth of its velocity that the first object of a kind covers in its second frame. */
    private static double secondsMoved(Recording lane, Kind kind) {
        int at = GeoSlots.pool(kind).first();
        int frame = 1;
        while (lane.state(frame)[at + EntityPool.LIFE] <= 0) {
            frame++;
        }
        double[] before = lane.state(frame);
        double[] after = lane.state(frame + 1);
        return Math.hypot(after[at] - before[at], after[at + 1] - before[at + 1])
                / Math.hypot(before[at + Slot.VX], before[at + Slot.VY]);
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aSwitchTakesTheFactorOffItsOwnKindAlone(Kind off) {
        for (int fps : new int[] {20, 100}) {
            Recording lane = Yaml.lane(GAME + "duration: 12s | fps: " + fps + " | params: {"
                    + off.factor().name()
                    + ": 0} | inputs: [{at: 0, key: fire, for: 12s}, {at: 0, key: left, for: 1s}]");
            for (Kind kind : Kind.ALL) {
                // The ship turns at 4 rad/s.
                double moved =
                        kind == Kind.SHIP ? (lane.variable("angle", 1) - Math.PI / 2) / 4 : secondsMoved(lane, kind);
                assertEquals(kind == off ? 0.025 : 1.0 / fps, moved, 1e-9, kind + " at " + fps);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0.0125, 5", "0, 0.025, 10"})
    void theShipsSwitchCoversThrustFlightAndReloading(int factor, double seconds, int shots) {
        Recording lane = Yaml.lane(GAME + "duration: 1s | fps: 80 | params: {rocks: 0, shipFactor: " + factor
                + "} | inputs: [{at: 0, key: up, for: 10ms}, {at: 0, key: fire, for: 1s}]");
        // One frame of thrust gives 320 h px/s. Each of 80 frames moves for h seconds, and then keeps e^(-0.8 h) of it.
        double kept = Math.exp(-0.8 * seconds);
        assertEquals(
                320 * seconds * seconds * (1 - Math.pow(kept, 80)) / (1 - kept),
                lane.metrics().get("y"),
                1e-9);
        assertEquals(shots, lane.metrics().get("shots"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "fps: 20 | params: {rockFactor: 0}; rocks: 2× too slow",
                "fps: 50 | params: {shipFactor: 0, saucerFactor: 0}; ship and saucers: 25% too fast",
                "fps: 120 | scales: position; thrust and timers: 3× too fast",
                "fps: 40 | timeScale: 0 | params: {rockFactor: 0}; rocks: moving while paused",
                "fps: 40 | params: {rockFactor: 0}; ''",
                "fps: 144; ''"
            })
    void theAlarmNamesWhatIsWrong(String keys, String words) {
        Recording lane = Yaml.lane(GAME + "duration: 1s | " + keys);
        assertEquals(words, lane.readings(lane.frames(), 1).get(0).alarm().in(Lang.EN));
    }

    @Test
    void theAlarmFollowsASwitchThatIsFlippedInPlay() {
        String game = GAME + "fps: 120 | duration: 9s | params: {rockFactor: ";
        var live = new LiveRun(Yaml.experiment(game + "1}"));
        for (int factor : new int[] {0, 1}) {
            live.advanceTo(live.now() + 3);
            live.continueAs(Yaml.experiment(game + factor + "}"));
            live.advanceTo(live.now() + 0.2);
            Recording lane = live.run().lanes().get(0);
            assertEquals(
                    factor == 0 ? "rocks: 3× too fast" : "",
                    lane.readings(lane.frames(), live.now()).get(0).alarm().in(Lang.EN));
        }
    }

    @Test
    void theRecordedKeysClearALevelAt40FpsAndLoseEveryShipAt120() {
        Run run = Run.of(Examples.load("geo-blaster").withDuration(13));
        Snapshot cleared = at(run.lane("design"), 12);
        assertEquals(Optional.of(new Snapshot.Standing(3, 2, Snapshot.Phase.NEXT_LEVEL)), cleared.standing());
        // Four rocks of 20 + 2 * 50 + 4 * 100 points, and two saucers.
        assertEquals(4 * 520 + 2 * 200, cleared.score());
        assertEquals(Collections.nCopies(5, 38.0), rockRadii(at(run.lane("design"), 12.5)));
        assertEquals(
                Optional.of(new Snapshot.Standing(0, 1, Snapshot.Phase.GAME_OVER)),
                at(run.lane("fast"), 12).standing());
    }

    @Test
    void onlyANewPressAfterThePauseStartsANewGame() {
        // A ship that stands still is hit sooner or later.
        String game = GAME + "fps: 40 | duration: 60s | params: {lives: 1, rocks: 7}";
        Recording idle = Yaml.lane(game);
        double over = IntStream.rangeClosed(0, idle.frames())
                        .filter(frame -> idle.state(frame)[GeoSlots.LIVES] == 0)
                        .findFirst()
                        .orElseThrow()
                / 40.0;
        assertTrue(over >= 2, "the shield lasts 2 s");
        Recording lane = Yaml.lane(game + " | inputs: [{at: " + (over + 1) + ", key: fire, for: 1s}, {at: " + (over + 3)
                + ", key: fire, for: 10ms}]");
        assertFalse(at(lane, over + 2.9).ship().flying());
        Snapshot again = at(lane, over + 3.05);
        assertEquals(Optional.of(new Snapshot.Standing(1, 1, Snapshot.Phase.PLAYING)), again.standing());
        assertEquals(0, again.score());
        assertEquals(Collections.nCopies(7, 38.0), rockRadii(again));
    }

    @ParameterizedTest
    @CsvSource({"3, 0, 20, 22", "2, 0, 50, 12", "1, 13, 100, 0", "1, 15, 0, 12"})
    void aMissileHitsWhatItPassedDuringALongFrame(int size, double aside, int points, double radiusLeft) {
        var spawner = new Spawner(0, 1);
        double[] s = new double[GeoSlots.PARTICLES.end()];
        s[GeoSlots.LEVEL] = 1;
        // In 0.25 s the missile flew 100 px, from x = 240 over the edge to -260. A small rock is hit within 14 px.
        s[GeoSlots.STEPS + Kind.MISSILE.index()] = 10;
        s[GeoSlots.MISSILES.add(s, -260, 0, 0, 400, 0.5) + GeoSlots.AGE] = 0.3;
        GeoSlots.ROCKS.add(s, 280, aside, 0, 40, size);
        new Collisions(spawner).resolve(s);
        var radii = new ArrayList<Double>();
        GeoSlots.ROCKS.each(s, rock -> radii.add(Collisions.rockRadius(s, rock)));
        assertEquals(points, s[GeoSlots.SCORE]);
        assertEquals(Collections.nCopies(points == 0 ? 1 : size > 1 ? 2 : 0, radiusLeft), radii);
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void theListingRunAsARulePlaysTheSameGame(Kind off) {
        Experiment experiment = Yaml.experiment(
                GAME + "duration: 4s | fps: 57 | params: {" + off.factor().name()
                        + ": 0} | inputs: [{at: 0, key: fire, for: 4s}, {at: 0, key: left, for: 3s}, {at: 1, key: up, for: 1s}]");
        Recording builtIn = Run.of(experiment).lanes().get(0);
        assertTrue(builtIn.setup().listing().contains(off.stepName() + " = 1"));
        Rule rule = Rule.parse(String.join("\n", builtIn.setup().listing()));
        // With every switch on, only the rule can take the factor off.
        Recording ruled = Run.of(experiment.withLane(
                        0,
                        lane -> lane.withOwn(lane.own()
                                .with(Keys.RULE, rule)
                                .with(Keys.PARAMS, Map.of(off.factor().name(), 1.0)))))
                .lanes()
                .get(0);
        double[] expected = builtIn.state(builtIn.frames());
        expected[GeoSlots.SWITCHES] = 0;
        assertArrayEquals(expected, Arrays.copyOf(ruled.state(ruled.frames()), expected.length), 1e-6);
    }
}
