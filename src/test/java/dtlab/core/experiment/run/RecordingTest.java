package dtlab.core.experiment.run;

import static dtlab.core.experiment.run.Experiments.scene;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.Internals;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.scene.Slot;
import dtlab.core.time.ClockKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingTest {
    @Test
    void replayFromACheckpointEqualsARunThatStopsThere() {
        Experiments jump = scene("jump").fps(240).jitter(0.4, 3).stall(2, 0.3);
        Recording whole = jump.seconds(9).lane();
        int interval = (int) Internals.field(Internals.field(whole, "stepper"), "checkpointFrames");
        assertTrue(whole.frames() > 2 * interval, "The run must pass two checkpoints.");
        assertTrue((int) Internals.field(Internals.field(whole, "table"), "chunks") >= 2, "It must fill two chunks.");
        LaneSetup setup = whole.setup();
        var straight =
                new Simulation(setup, whole.world(), WorldHistory.NONE, whole.timing(), new Keyboard(List.of()), null);
        var states = new ArrayList<double[]>();
        states.add(straight.state().clone());
        for (int frame = 1; frame <= whole.frames(); frame++) {
            assertTrue(straight.runFrame(frame, Progress.NONE));
            states.add(straight.state().clone());
        }
        IntStream.concat(
                        IntStream.of(interval + 1, interval, interval - 1, 0, 2 * interval, whole.frames()),
                        new Random(4).ints(300, 0, states.size()))
                .forEach(frame -> {
                    assertArrayEquals(states.get(frame), whole.state(frame), "frame " + frame);
                    assertEquals(states.get(frame)[Slot.Y], whole.block(Slot.Y, frame));
                });
        assertArrayEquals(
                whole.state(1500), jump.seconds(whole.timing().end(1500)).lane().state(1500));
    }

    @Test
    void aLaneThatOverflowsStopsAndLeavesTheOthersAlone() {
        Run run = scene("run")
                .fps(1)
                .add("wild", lane -> lane.param("speed", 7e307))
                .add("tame", lane -> lane)
                .run();
        Recording wild = run.lane("wild");
        assertEquals(OptionalDouble.of(3), wild.divergedAt());
        assertEquals(2, wild.frameAt(4));
        assertEquals(1.4e308, wild.state(2)[Slot.X]);
        assertEquals(Map.of("x", Double.NaN), wild.metrics());
        assertEquals(OptionalDouble.empty(), run.lane("tame").divergedAt());
        assertEquals(Map.of("x", 1040.0), run.lane("tame").metrics());
    }

    @Test
    void aRunShorterThanItsFirstFrameIsItsStart() {
        Recording lane = scene("run").fps(1).seconds(0.5).lane();
        assertEquals(0, lane.frames());
        assertEquals(Map.of("x", 0.0), lane.metrics());
    }

    @Test
    void theHashCoversThePathAndNotOnlyItsEnd() {
        Recording one = scene("run").frames(0.25, 0.75).lane();
        Recording other = scene("run").frames(0.75, 0.25).lane();
        assertEquals(one.metrics(), other.metrics());
        assertNotEquals(one.hash(), other.hash());
    }

    /** These are a record, not a derivation: users compare hashes between machines and releases. */
    @Test
    void hashesDoNotChange() {
        Run run = scene("jump")
                .jitter(0.3, 42)
                .stall(1, 0.25)
                .add("a", lane -> lane.integrator("explicit-euler"))
                .add("b", lane -> lane.loop("step-factor"))
                .add("c", lane -> lane.integrator("rk4").clamp(0.05).timeScale(0.7))
                .add(
                        "d",
                        lane -> lane.integrator("verlet")
                                .clock(ClockKind.FLOAT32)
                                .with(Keys.UPTIME, 86_400.0))
                .run();
        assertEquals(
                "b6b6a09f26f64c28 09ef5e16479c8d82 14a2131ad74802e5 d683d7681969662e",
                run.lanes().stream().map(Recording::hash).collect(Collectors.joining(" ")),
                "A hash may change only with a corrected result.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            integrator: rk4                       @ 2ba5460c15a2f3cf
            integrator: verlet | loop: fixed-step @ cf8be1eb0784c2cd
            loop: godot | callback: fixed         @ f3c2dd6f80e2fd64
            loop: unity | timeScale: 0.7          @ bbddb3658b53935a
            rule: vx = lerp(vx, 40 * sin(t), 1 - exp(-3 * dt)); x += (vx + random()) * dt @ e19886a81624f0cf
            """)
    void hashesOfAnOrbitAnEngineAndARuleDoNotChange(String lane, String hash) {
        assertEquals(
                hash,
                Yaml.lane("scene: orbit | jitter: 0.3 | seed: 42 | stalls: [{at: 1s, for: 250ms}] | " + lane)
                        .hash(),
                "A hash may change only with a corrected result.");
    }
}
