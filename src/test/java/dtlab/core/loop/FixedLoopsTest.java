package dtlab.core.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.run.Yaml;
import dtlab.core.scene.Slot;
import dtlab.core.text.InputError;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixedLoopsTest {
    private static List<Integer> steps(Recording lane) {
        return IntStream.rangeClosed(1, lane.frames())
                .mapToObj(lane.timing()::steps)
                .toList();
    }

    @Test
    void theRemainderCarriesOver() {
        Recording lane = Yaml.lane("loop: fixed-step | step: 10ms | frames: [35ms, 5ms, 9ms]");
        assertEquals(List.of(3, 1, 0), steps(lane));
        assertEquals(0.5, lane.timing().alpha(1), 1e-12);
        assertEquals(0.9, lane.timing().alpha(3), 1e-12);
    }

    @Test
    void aMatchedStepRunsOnceInEveryFrameForAnHour() {
        assertEquals(Collections.nCopies(216_000, 1), steps(Yaml.lane("loop: fixed-step | step: 1/60 | duration: 1h")));
    }

    @Test
    void stepCountsAreThoseOfExactFractions() {
        var random = new Random(3);
        for (int trial = 0; trial < 200; trial++) {
            long fps = 1L + random.nextInt(240);
            long rate = 1L + random.nextInt(240);
            long tenths = random.nextInt(31);
            Recording lane = Yaml.lane("loop: fixed-step | duration: 20s | fps: " + fps + " | step: 1/" + rate
                    + " | timeScale: " + tenths + "/10");
            long total = 0;
            for (int frame = 1; frame <= lane.frames(); frame++) {
                total += lane.timing().steps(frame);
                assertEquals(frame * tenths * rate / (10 * fps), total, fps + " FPS, 1/" + rate + ", frame " + frame);
            }
        }
    }

    @Test
    void stepsPastTheLimitAreDropped() {
        assertEquals(List.of(3, 1), steps(Yaml.lane("loop: fixed-step | maxSteps: 3 | frames: [210ms, 10ms]")));
    }

    @Test
    void aNegativeDebtMakesStepsWait() {
        Recording lane = Yaml.lane(
                "loop: fixed-step | fps: 50 | duration: 120ms | clock: wall | clockJumps: [{at: 30ms, by: -60ms}]");
        assertEquals(List.of(1, 0, 0, 0, 1, 1), steps(lane));
    }

    @Test
    void semiFixedEndsEachFrameWithAShortStep() {
        Recording lane = Yaml.lane("loop: semi-fixed | frames: [50ms, 40ms, 5ms]");
        assertEquals(List.of(3, 2, 1), steps(lane));
        assertEquals(0.01, lane.timing().lastStep(1), 1e-15);
        assertEquals(0.095, lane.gameTime(), 1e-15);
        assertEquals(
                -0.9,
                Yaml.lane("loop: semi-fixed | frames: [0.1s] | clock: wall | clockJumps: [{at: 0, by: -1s}]")
                        .gameTime(),
                1e-15);
    }

    @Test
    void interpolationIsOneStepLateAndExtrapolationEntersTheWall() {
        Run judder = Yaml.example("judder");
        assertEquals(6, Collections.frequency(steps(judder.lane("latest")), 0));
        assertEquals(1200 * (10 / 60.0 - 0.02), judder.lane("interpolated").drawn(Slot.X, 10), 1e-9);
        // After five steps of 40 px the block is at 200; 11/30 s later the guess is 11/12 of a step further on.
        assertEquals(
                200 + 40 * 11 / 12.0,
                Yaml.example("extrapolation").lane("extrapolated").drawn(Slot.X, 71),
                1e-9);
    }

    @Test
    void costlyStepsSpiralUntilTheyAreLimited() {
        String costly = "loop: fixed-step | fps: 50 | stepCost: 40ms | duration: 620ms";
        assertEquals(List.of(1, 2, 4, 8, 16), steps(Yaml.lane(costly)));
        assertEquals(List.of(1, 2, 3, 3, 3, 3, 3), steps(Yaml.lane(costly + " | maxSteps: 3")));
    }

    @ParameterizedTest
    @CsvSource({"1, 136.8, 4", "0.5, 129.6, 4", "0.1, 72, 4", "0, 0, 0"})
    void theCompensatorKeepsPaceButNotTheJump(String scale, double apex, double gameTime) {
        Recording lane = Yaml.lane("scene: jump | loop: compensator | clamp: 1ms | timeScale: " + scale);
        assertEquals(apex, lane.metrics().get("apex"), 1e-9);
        assertEquals(gameTime, lane.gameTime(), 1e-9);
    }

    @Test
    void theCompensatorKeepsOneStepOfAnOverflow() {
        assertEquals(List.of(4, 1, 0), steps(Yaml.lane("loop: compensator | frames: [1s, 1ms, 1ms]")));
    }

    @Test
    void theStepLimitHoldsOnBothSides() {
        assertEquals(
                20_000_000,
                Yaml.lane("loop: fixed-step | step: 1us | duration: 20s").steps());
        InputError refusal =
                assertThrows(InputError.class, () -> Yaml.lane("loop: fixed-step | step: 1us | duration: 20.02s"));
        assertTrue(refusal.getMessage().contains("20000000"));
    }
}
