package dtlab.core.scene.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.KeyPress;
import dtlab.core.experiment.run.LiveRun;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.ReplayDivergence;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.run.Yaml;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;
import dtlab.core.format.ExperimentWriter;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GamesTest {
    private static List<Double> each(String example, String metric) {
        return Yaml.example(example).lanes().stream()
                .map(lane -> lane.metrics().get(metric))
                .toList();
    }

    @Test
    void aHeldKeyJumpsAgainAtEachLandingAndFliesWithNoGuard() {
        // Flights of 47 frames start at 0.3, 1.08 and 1.87 s; with no guard it climbs at 690 px/s for 2 s, then 126.5
        // px more.
        assertEquals(List.of(1.0, 3.0), each("dash-held", "jumps").subList(0, 2));
        assertEquals(2 * 690 + 126.5, each("dash-held", "apex").get(2), 1e-6);
    }

    @Test
    void aJumpTimesDtDependsOnTheRate() {
        // 300 px/s at 144 FPS peaks after 23 frames: (23 * 300 - 12.5 * 23 * 24 / 2) / 144.
        assertEquals(138, each("dash-impulse", "apex").get(0), 1e-9);
        assertEquals(3450 / 144.0, each("dash-impulse", "apex").get(2), 1e-9);
    }

    @Test
    void aPressInAFrameWithNoStepIsLost() {
        assertEquals(List.of(2.0, 0.0), each("dash-lost-press", "jumps"));
    }

    @Test
    void onlyOneRateClearsTheGap() {
        // Flights of 0.8 s less one frame from x = 390 end at 596.2, 593.7 and 589.3; the far edge is at 595.
        assertEquals(List.of(1.0, 0.0, 0.0), each("dash-gap", "cleared"));
    }

    @Test
    void onlyFixedStepsReplayIdentically() {
        Run run = Yaml.example("replay");
        Run whole = Run.of(run.experiment().withDuration(4.5));
        assertEquals(whole.lane("fixed-144").hash(), whole.lane("fixed-30").hash());
        assertFalse(ReplayDivergence.of(run, run.lane("fixed-30")).orElseThrow().diverged());
        // In flight they differ by 900 t (1/30 - 1/144) px, which passes 1 px in the second frame after 1.5 s.
        assertEquals(
                47, ReplayDivergence.of(run, run.lane("dt-30")).orElseThrow().frame());
    }

    @Test
    void scalingOnlyPositionsMultipliesThrustAndRateOfFire() {
        String game =
                "scene: blaster | loop: step-factor | clock: monotonic | fps: 120 | duration: 1s | params: {rocks: 0} | "
                        + "inputs: [{at: 0, key: up, for: 1s}, {at: 0, key: fire, for: 1s}] | scales: ";
        assertEquals(160, Yaml.metric(game + "all", "speed"), 1e-9);
        assertEquals(480, Yaml.metric(game + "position", "speed"), 1e-9);
        assertEquals(4, Yaml.metric(game + "all", "shots"));
        assertEquals(12, Yaml.metric(game + "position", "shots"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"replay", "geo-blaster", "blaster", "blaster-positions", "dash-lost-press"})
    void aPlayedGameReplaysExactly(String example) {
        var random = new Random(7);
        Experiment experiment = Examples.load(example).withInputs(List.of()).withDuration(12);
        var live = new LiveRun(experiment);
        while (live.now() < 12) {
            live.advanceTo(live.now() + random.nextDouble() / 20);
            KeyPress.Button button = List.of(KeyPress.Button.values()).get(random.nextInt(5));
            if (random.nextBoolean()) {
                live.press(button);
            } else {
                live.release(button);
            }
        }
        String saved = ExperimentWriter.yaml(experiment.withInputs(live.finish()));
        Run replay = Run.of(ExperimentReader.parse(saved, "game", null));
        assertEquals(
                live.run().lanes().stream().map(Recording::hash).toList(),
                replay.lanes().stream().map(Recording::hash).toList());
    }
}
