package dtlab.core.scene.world;

import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;

import dtlab.core.scene.Metrics;
import dtlab.core.scene.Param;
import dtlab.core.scene.Reading;
import dtlab.core.scene.World;
import java.util.List;
import java.util.Map;

/** What a spring and an orbit share: a radius, a period, and an energy that ought to stay as it was. */
abstract class Oscillator implements World {
    private static final Param RADIUS = Param.atLeast(0.001, "radius", 100, "px");
    private static final Param PERIOD = Param.atLeast(0.001, "period", 2, "s");
    static final List<Param> PARAMS = List.of(RADIUS, PERIOD);

    final double radius;

    /** Radians a second. */
    final double omega;

    Oscillator(Map<String, Double> params) {
        radius = RADIUS.in(params);
        omega = 2 * Math.PI / PERIOD.in(params);
    }

    @Override
    public abstract double[] exact(double seconds);

    @Override
    public double[] start() {
        return exact(0);
    }

    private double energyGain(double[] s) {
        double first = energy(start());
        return (energy(s) - first) / Math.abs(first);
    }

    private static double distance(double[] s, double[] other) {
        return StrictMath.hypot(s[X] - other[X], s[Y] - other[Y]);
    }

    @Override
    public Map<String, Double> metrics(double[] s, double gameTime) {
        return Metrics.of("x", s[X])
                .and("y", s[Y])
                .and("energyGain", energyGain(s))
                .and("error", distance(s, exact(gameTime)))
                .done();
    }

    @Override
    public List<Reading> readings(double[] s, double[] ghost) {
        return List.of(Reading.of("energy", 100 * (1 + energyGain(s)), 100, "%"), Reading.pixels("x", s[X], ghost[X]));
    }
}
