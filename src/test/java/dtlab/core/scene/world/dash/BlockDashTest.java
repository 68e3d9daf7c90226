package dtlab.core.scene.world.dash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.KeyPress;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.run.Yaml;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.Examples;
import dtlab.core.scene.Slot;
import dtlab.core.script.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the level with the keys that the example has recorded. */
class BlockDashTest {
    private static Experiment recorded(String keys) {
        Experiment example = Examples.load("block-dash");
        return Yaml.experiment("scene: block-dash | " + keys)
                .withInputs(example.inputs())
                .withDuration(example.duration());
    }

    private static Recording play(String bug, int cure, int fps) {
        return Run.of(recorded("params: {bug: " + bug + ", cure: " + cure + "} | fps: " + fps))
                .lanes()
                .get(0);
    }

    private static Optional<Bite> firstBite(Recording lane) {
        return IntStream.rangeClosed(0, lane.frames())
                .mapToObj(frame -> new DashState(lane.state(frame)).bite())
                .flatMap(Optional::stream)
                .findFirst();
    }

    private static void assertFinishesUnharmed(Recording lane) {
        assertEquals(Optional.empty(), firstBite(lane));
        assertEquals(0, lane.metrics().get("falls"));
        assertEquals(1, lane.metrics().get("finished"));
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 30, 60, 144, 240})
    void theLevelCanBeFinishedWithEveryCoin(int fps) {
        Recording lane = play("jump-height", 1, fps);
        assertFinishesUnharmed(lane);
        assertEquals(Level.COINS.size(), lane.metrics().get("coins"));
        // The clock starts at 0.3 s. The last run starts at 22.5 s from x = 6359, gains 12 px from the platform and
        // goes at 300 px/s to the flag at 7900: 22.5 + 1529 / 300 - 0.3.
        assertEquals(27.3, lane.metrics().get("clock"), 0.1);
    }

    /**
     * The amounts: 720 px/s × dt / 2; 1800 px/s × 0.05 s; a press at 12.741 s after an edge at about 12.66 s; a
     * press at 15.811 s before a landing at 15.9 s; 120 px/s / 144. A time may be off by two frames.
     */
    @ParameterizedTest
    @CsvSource({
        "JUMP_HEIGHT,   20, 144, 18,    1e-6",
        "JUMP_HEIGHT,   30, 144, 12,    1e-6",
        "TUNNELLING,    20, 144, 90,    1e-6",
        "COYOTE_TIME,  144,  20, 81,    14",
        "JUMP_BUFFER,  144,  20, 89,    14",
        "WHOLE_PIXELS, 144,  20, 0.833, 1e-3"
    })
    void eachBugBitesOneMachineAndItsCureCuresIt(TimingBug bug, int bitten, int spared, double amount, double slack) {
        Recording victim = play(bug.id(), 0, bitten);
        Bite bite = firstBite(victim).orElseThrow();
        assertEquals(bug, bite.bug());
        assertEquals(amount, bite.amount(), slack);
        assertTrue(victim.metrics().get("falls") > 0 || victim.metrics().get("finished") == 0, "the bite does harm");

        assertFinishesUnharmed(play(bug.id(), 0, spared));
        assertFinishesUnharmed(play(bug.id(), 1, bitten));
    }

    @ParameterizedTest
    @EnumSource(TimingBug.class)
    void noBugShowsAtTheRateThatTheGameWasTunedFor(TimingBug bug) {
        assertFinishesUnharmed(play(bug.id(), 0, 60));
    }

    @ParameterizedTest
    @CsvSource({"10, 180", "15, 120", "20, 90", "30, 60"})
    void theThinWallIsMissedOnEachUsualSlowMachine(int fps, double stepPixels) {
        Bite bite = firstBite(play("tunnelling", 0, fps)).orElseThrow();
        assertEquals(TimingBug.TUNNELLING, bite.bug());
        assertEquals(stepPixels, bite.amount(), 1e-6);
    }

    @Test
    void aFallPutsTheBlockBackAtItsCheckpointAtOnce() {
        Recording lane = play("tunnelling", 0, 20);
        int frame = IntStream.rangeClosed(0, lane.frames())
                .filter(at -> new DashState(lane.state(at)).secondsSinceRespawn() == 0)
                .findFirst()
                .orElseThrow();
        assertTrue(lane.block(Slot.Y, frame - 1) < -100);
        assertEquals(3060, lane.block(Slot.X, frame));
        assertEquals(0, lane.block(Slot.Y, frame));
    }

    @Test
    void theClockAndThePlatformWaitForTheFirstMove() {
        Recording idle = Yaml.lane("scene: block-dash | duration: 1s");
        var state = new DashState(idle.state(idle.frames()));
        assertEquals(0, state.clock());
        assertEquals(6340, state.platform().left());
    }

    @ParameterizedTest
    @EnumSource(TimingBug.class)
    void theListingOfEachBugPlaysTheWholeLevelAsTheLaneDoes(TimingBug bug) {
        for (String machine : List.of("fps: 20", "fps: 144")) {
            Experiment experiment = recorded("params: {bug: " + bug.id() + "} | " + machine);
            Recording builtIn = Run.of(experiment).lanes().get(0);
            Rule rule = Rule.parse(String.join("\n", builtIn.setup().listing()));
            Recording ruled = Run.of(experiment.withLane(
                            0, lane -> lane.withOwn(lane.own().with(Keys.RULE, rule))))
                    .lanes()
                    .get(0);
            for (int frame = 0; frame <= builtIn.frames(); frame++) {
                assertEquals(builtIn.block(Slot.X, frame), ruled.block(Slot.X, frame), 1e-6);
                assertEquals(builtIn.block(Slot.Y, frame), ruled.block(Slot.Y, frame), 1e-6);
            }
        }
    }

    /** The recorded keys bring the block to every wall; stray presses and uneven frames then knock it about. */
    @Test
    void theBlockIsNeverDrawnInsideASolid() {
        var random = new Random(13);
        int corrected = 0;
        for (int round = 0; round < 60; round++) {
            String keys = "params: {bug: " + TimingBug.ALL.get(round % 5).id() + "} | jitter: 0.2 | seed: " + round
                    + " | fps: " + (4 + random.nextInt(100))
                    + List.of(
                                    "",
                                    " | loop: fixed-step | display: interpolated",
                                    " | loop: fixed-step | display: extrapolated")
                            .get(round % 3)
                    + (round % 3 == 0 ? "" : " | input: step | step: 1/" + (10 + 10 * random.nextInt(3)));
            Experiment experiment = recorded(keys);
            var presses = new ArrayList<>(experiment.inputs());
            for (int i = 0; i < 8; i++) {
                KeyPress.Button button = random.nextBoolean() ? KeyPress.Button.JUMP : KeyPress.Button.LEFT;
                presses.add(new KeyPress(round % 24 + 8 * random.nextDouble(), button, random.nextDouble()));
            }
            Recording lane = Run.of(experiment.withInputs(presses)).lanes().get(0);
            for (int frame = 0; frame <= lane.frames(); frame++) {
                double x = lane.drawn(Slot.X, frame);
                double y = lane.drawn(Slot.Y, frame);
                double[] place = new DashState(lane.state(frame)).placeToDraw(x, y);
                corrected += overlapsASolid(x, y) ? 1 : 0;
                assertFalse(overlapsASolid(place[0], place[1]), keys + " in frame " + frame);
            }
        }
        assertTrue(corrected > 100, "the display modes did ask for places inside solids: " + corrected);
    }

    private static boolean overlapsASolid(double x, double y) {
        return Level.SOLIDS.stream()
                .anyMatch(solid -> Math.min(x + 20, solid.right()) - Math.max(x - 20, solid.left()) > 1e-3
                        && Math.min(y + 40, solid.top()) - Math.max(y, solid.bottom()) > 1e-3);
    }
}
