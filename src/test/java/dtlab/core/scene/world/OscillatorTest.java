package dtlab.core.scene.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.run.Yaml;
import dtlab.core.scene.Slot;
import dtlab.core.scene.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OscillatorTest {
    @Test
    void explicitEulerMultipliesASpringsEnergyInEveryStep() {
        double gain = Yaml.example("spring-energy").lane("explicit").metrics().get("energyGain");
        assertEquals(Math.pow(1 + Math.PI * Math.PI / 3600, 600) - 1, gain, 1e-9);
        assertEquals(4.169, gain, 0.0005);
        assertEquals(
                -0.00019,
                Yaml.example("spring-energy").lane("semi-implicit").metrics().get("energyGain"),
                0.000005);
        assertEquals(
                0.5595, Yaml.example("orbit-energy").lane("explicit").metrics().get("energyGain"), 0.00005);
    }

    @Test
    void aQuarterPeriodIsAQuarterTurnAnticlockwise() {
        Recording lane = Yaml.lane("scene: orbit | integrator: rk4 | fps: 600 | duration: 0.5s");
        assertEquals(0, lane.metrics().get("x"), 1e-6);
        assertEquals(100, lane.metrics().get("y"), 1e-6);
    }

    @ParameterizedTest
    @CsvSource({"explicit-euler, 1", "semi-implicit-euler, 1", "verlet, 2", "rk4, 4"})
    void halvingTheStepDividesTheErrorByTwoToTheOrder(String integrator, double order) {
        String spring = "scene: spring | duration: 1.3s | integrator: " + integrator + " | fps: ";
        assertEquals(
                order,
                Math.log(Yaml.metric(spring + 160, "error") / Yaml.metric(spring + 320, "error")) / Math.log(2),
                0.05);
    }

    @Test
    void theExactBounceIsAGeometricSeries() {
        // It falls 144 px in 0.4 s; at half the speed each flight is half as long and a quarter as high.
        World world = Yaml.lane("scene: bounce | params: {height: 144, restitution: 0.5}")
                .world();
        assertEquals(36, world.exact(0.6)[Slot.Y], 1e-9);
        assertEquals(9, world.exact(0.9)[Slot.Y], 1e-9);
        assertEquals(0, world.exact(1.21)[Slot.Y]);
    }

    @Test
    void onlyExplicitEulerJittersOnAPlatform() {
        Run run = Yaml.example("platform-jitter");
        assertEquals(0, run.lane("semi-implicit").metrics().get("hop"));
        assertTrue(run.lane("explicit").metrics().get("hop") > 10);
    }

    @Test
    void theEulersDriftApartByGravityTimesDtSquared() {
        Run run = Yaml.example("equally-wrong");
        assertEquals(180, run.lane("explicit").metrics().get("apex"), 1e-9);
        assertEquals(108, run.lane("semi-implicit").metrics().get("apex"), 1e-9);
        assertEquals(
                5 * 18,
                run.lane("explicit").block(Slot.Y, 5)
                        - run.lane("semi-implicit").block(Slot.Y, 5),
                1e-9);
    }
}
