package dtlab.core.scene.integrator;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.scene.ListingTemplate;
import dtlab.core.scene.Slot;
import dtlab.core.scene.World;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Integrators under a force that depends on position, which constant gravity cannot tell apart. */
class IntegratorsTest {
    /** Acceleration is minus the position; from (1, 0) at (0, 1) the path is the unit circle. */
    private static final class Circle implements World {
        @Override
        public double[] start() {
            return exact(0);
        }

        @Override
        public double ax(double x, double y) {
            return -x;
        }

        @Override
        public double ay(double x, double y) {
            return -y;
        }

        @Override
        public double[] exact(double t) {
            return new double[] {Math.cos(t), Math.sin(t), -Math.sin(t), Math.cos(t)};
        }

        @Override
        public Map<String, Double> metrics(double[] s, double gameTime) {
            return Map.of();
        }

        @Override
        public ListingTemplate listingTemplate() {
            return ListingTemplate.of();
        }
    }

    private static double errorAfterOneSecond(String name, int steps) {
        var world = new Circle();
        double[] state = world.start();
        double dt = 1.0 / steps;
        for (int i = 0; i < steps; i++) {
            Integrators.named(name).advance(state, world, dt, dt);
        }
        return Math.hypot(state[Slot.X] - Math.cos(1), state[Slot.Y] - Math.sin(1));
    }

    @ParameterizedTest
    @CsvSource({"explicit-euler, 2", "semi-implicit-euler, 2", "verlet, 4", "rk4, 16"})
    void halvingTheStepDividesTheErrorAsTheOrderSays(String name, double ratio) {
        assertEquals(ratio, errorAfterOneSecond(name, 50) / errorAfterOneSecond(name, 100), ratio / 50);
    }
}
