package dtlab.core.experiment.run;

import static dtlab.core.experiment.run.Experiments.scene;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.StepFactorScope;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The code that a lane shows, against lines worked out from the scene's constants. */
class ListingTest {
    private static void assertListing(Experiments built, String... lines) {
        assertEquals(List.of(lines), built.build().setup(0).listing());
    }

    @Test
    void eachLoopWritesSpeedInItsOwnUnit() {
        assertListing(scene("run").param("speed", 180).loop("per-frame"), "x += 3");
        assertListing(scene("run").param("speed", 180), "x += 180 * dt");
        assertListing(scene("run").param("speed", 180).loop("step-factor"), "x += 4.5 * step");
    }

    @Test
    void aConstantWithNoShortDecimalStaysAFraction() {
        assertListing(scene("run").loop("per-frame"), "x += 260 / 60");
    }

    @Test
    void integratorsDifferInTheOrderOfTheirLines() {
        String run = "x += 260 * dt";
        assertListing(scene("jump").integrator("explicit-euler"), run, "y += vy * dt", "vy += -1800 * dt");
        assertListing(scene("jump"), run, "vy += -1800 * dt", "y += vy * dt");
        assertListing(
                scene("jump").integrator("verlet"),
                run,
                "vy += -1800 * dt / 2",
                "y += vy * dt",
                "vy += -1800 * dt / 2");
        assertListing(
                scene("jump").integrator("rk4"),
                run,
                "vyMid = vy + -1800 * dt / 2",
                "y += vyMid * dt",
                "vy += -1800 * dt");
    }

    @Test
    void scalingOnlyPositionsLeavesTheFactorOutOfGravity() {
        assertListing(
                scene("jump").loop("step-factor").with(Keys.SCALES, StepFactorScope.POSITION),
                "x += 6.5 * step",
                "vy += -45",
                "y += vy / 40 * step");
    }
}
