package dtlab.core.experiment.run;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.experiment.settings.Keys;
import dtlab.core.text.Lang;
import java.util.List;
import org.junit.jupiter.api.Test;

class FrameArithmeticTest {
    private static List<String> lines(Experiments experiment, int frame) {
        return FrameArithmetic.of(experiment.lane(), frame).stream()
                .map(line -> line.in(Lang.EN))
                .toList();
    }

    @Test
    void theClampAppliesBeforeTheTimeScale() {
        assertEquals(
                List.of(
                        "raw = 0.27 − 0.02 = 250 ms",
                        "dt = min(250 ms, 100 ms) × 0.5 = 50 ms",
                        "steps: 1 × 50 ms",
                        "game time = 0.01 + 0.05 = 0.06 s"),
                lines(Experiments.scene("run").frames(0.02, 0.25).clamp(0.1).timeScale(0.5), 2));
    }

    @Test
    void aWallClockSetBackGivesANegativeStepFactor() {
        List<String> lines = lines(
                Experiments.scene("run")
                        .loop("step-factor")
                        .fps(10)
                        .with(Keys.UPTIME, 5.0)
                        .clockJump(0.15, -0.3),
                2);
        assertEquals("raw = 4.9 − 5.1 = -200 ms", lines.get(0));
        assertEquals("step = -200 ms × 40 FPS = -8", lines.get(2));
    }
}
