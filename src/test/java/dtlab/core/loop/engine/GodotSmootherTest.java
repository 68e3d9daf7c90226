package dtlab.core.loop.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

/** The estimate of the refresh rate, which the recorded runs never make Godot change. Times are in microseconds. */
class GodotSmootherTest {
    private final GodotSmoother smoother = new GodotSmoother();

    /** Returns the last frame as smoothed. */
    private double feed(int frames, double micros) {
        double last = 0;
        for (int i = 0; i < frames; i++) {
            last = smoother.smooth(micros);
        }
        return last;
    }

    @Test
    void aSlowGameIsNeverSmoothed() {
        assertEquals(20_500, feed(2000, 20_500));
    }

    @Test
    void aSmoothedFrameIsWholeRefreshesAndTheRestCarriesOver() {
        feed(180, 10_000);
        assertEquals(20_000, feed(1, 26_000));
        assertEquals(20_000, feed(1, 14_000));
        assertEquals(10_000, feed(1, 2_000));
        assertEquals(10_000, feed(1, 27_000));
    }

    @Test
    void veryLongAndVeryShortFramesPass() {
        feed(180, 10_000);
        assertEquals(1_000_001, feed(1, 1_000_001));
        assertEquals(999, feed(1, 999));
    }

    @Test
    void smoothingStopsWhileTheGameIsOffTheRefreshRate() {
        feed(192, 10_000);
        assertEquals(0, feed(63, 12_000) % 10_000);
        assertEquals(12_000, feed(1, 12_000));
        assertEquals(10_100, feed(63, 10_100));
        assertEquals(10_000, feed(1, 10_100));
    }

    @Test
    void aFasterGameRaisesTheEstimateByHalfTheGap() {
        // 100, then 102 after two blocks at 104, 103 after two more, 104 after two more, and three blocks to trust it.
        feed(60, 10_000);
        assertEquals(9_620, feed(9 * 60 - 1, 9_620));
        assertEquals(9_615, feed(1, 9_620));
    }

    @Test
    void aGameOneFpsSlowerLowersTheEstimateAfterThreeBlocks() {
        feed(60, 10_000);
        assertEquals(10_110, feed(6 * 60 - 1, 10_110));
        assertEquals(10_101, feed(1, 10_110));
    }

    @Test
    void aMuchSlowerGameLowersItOnlyAfterSixteen() {
        // At 98: 16 blocks outvote the one at 100, three more take 99 to 98, and three make that trusted.
        feed(60, 10_000);
        assertEquals(10_210, feed(22 * 60 - 1, 10_210));
        assertEquals(10_204, feed(1, 10_210));
    }

    @Test
    void twentyAgreeingBlocksLockTheEstimate() {
        feed(20 * 60, 10_000);
        assertEquals(10_000, feed(100 * 60, 9_800));
    }
}
