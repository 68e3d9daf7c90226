package dtlab.core.experiment.run;

import static dtlab.core.experiment.run.Experiments.scene;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.StepFactorScope;
import dtlab.core.scene.Slot;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The results that a teacher works out on the board. */
class KnownResultsTest {
    @ParameterizedTest
    @CsvSource({"30, 90", "60, 180", "144, 432"})
    void perFrameSpeedFollowsTheFrameRate(int fps, double x) {
        assertEquals(
                x,
                scene("run")
                        .loop("per-frame")
                        .param("speed", 180)
                        .fps(fps)
                        .seconds(1)
                        .metric("x"),
                1e-9);
    }

    @Test
    void dtScaledCoversTheSameGroundHoweverASecondIsCut() {
        var random = new Random(2);
        for (int trial = 0; trial < 300; trial++) {
            int[] parts = random.ints(1 + random.nextInt(300), 1, 1000).toArray();
            double whole = Arrays.stream(parts).sum();
            Recording lane = scene("run")
                    .frames(Arrays.stream(parts)
                            .mapToDouble(part -> part / whole)
                            .toArray())
                    .seconds(1)
                    .lane();
            assertEquals(parts.length, lane.frames());
            assertEquals(260, lane.block(Slot.X, lane.frames()), 1e-9);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "explicit-euler, 30, 156",
        "semi-implicit-euler, 30, 132",
        "verlet, 30, 144",
        "rk4, 30, 144",
        "explicit-euler, 60, 150",
        "semi-implicit-euler, 60, 138",
        "verlet, 60, 144",
        "rk4, 60, 144"
    })
    void jumpApex(String integrator, int fps, double apex) {
        assertEquals(apex, scene("jump").integrator(integrator).fps(fps).metric("apex"), 1e-9);
    }

    @Test
    void stepFactorOfOneFrameOf26Milliseconds() {
        Recording lane = scene("run")
                .loop("step-factor")
                .param("speed", 200)
                .frames(0.026)
                .lane();
        assertEquals(1, lane.frames());
        assertEquals(1.04, lane.timing().dt(1) * lane.setup().get(Keys.DESIGN_FPS), 1e-12);
        assertEquals(5.2, lane.block(Slot.X, 1), 1e-12);
    }

    @Test
    void scalingOnlyPositionsKicksByADesignFrame() {
        Recording lane = scene("jump")
                .loop("step-factor")
                .with(Keys.SCALES, StepFactorScope.POSITION)
                .frames(0.05)
                .lane();
        assertEquals(720 - 45, lane.block(Slot.VY, 1), 1e-9);
        assertEquals(675 * 0.05, lane.block(Slot.Y, 1), 1e-9);
    }

    @Test
    void aStallTunnelsUnlessDtIsClamped() {
        Run run = scene("wall")
                .seconds(10)
                .stall(1, 8)
                .add("raw", lane -> lane)
                .add("clamped", lane -> lane.clamp(1.0 / 15))
                .run();
        assertEquals(120, run.lane("raw").frames());
        assertEquals(2600, run.lane("raw").block(Slot.X, 120), 1e-9);
        assertEquals(1.0, run.lane("raw").metrics().get("tunnelled"));
        assertEquals(Map.of("x", 400.0, "tunnelled", 0.0), run.lane("clamped").metrics());
        assertEquals(10, run.lane("clamped").timing().ghostTime(120), 1e-12);
    }

    @ParameterizedTest
    @CsvSource({"400, 400, 400, 0", "400.001, 400, 0, 0", "447.999, 400, 0, 0", "448, 448, 448, 1"})
    void bothEdgesOfTheWallAreOpen(double speed, double x, double vx, double tunnelled) {
        Recording lane = scene("wall").param("speed", speed).frames(1).lane();
        assertEquals(Map.of("x", x, "tunnelled", tunnelled), lane.metrics());
        assertEquals(vx, lane.block(Slot.VX, 1));
    }

    @Test
    void ghostsFollowTheClosedForms() {
        assertArrayEquals(new double[] {520, 0, 260, 0}, scene("run").lane().ghost(2), 1e-9);
        assertArrayEquals(new double[] {312, 144, 260, 0}, scene("jump").lane().ghost(1.2), 1e-9);
        assertArrayEquals(new double[] {624, 0, 260, 720}, scene("jump").lane().ghost(2.4), 1e-9);
        assertArrayEquals(new double[] {400, 0, 0, 0}, scene("wall").lane().ghost(2), 1e-9);
    }
}
