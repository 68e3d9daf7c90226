package dtlab.core.scene.integrator;

import static dtlab.core.scene.Slot.VX;
import static dtlab.core.scene.Slot.VY;
import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;

import dtlab.core.scene.Integrator;
import dtlab.core.scene.ListingTemplate;
import dtlab.core.scene.Notation;
import dtlab.core.scene.Term;
import dtlab.core.scene.World;
import java.util.ArrayList;
import java.util.List;

/** The classic Runge-Kutta method: four trial slopes, weighted 1, 2, 2, 1. Fourth order, for four times the work. */
final class RungeKutta4 implements Integrator {
    @Override
    public String name() {
        return "rk4";
    }

    @Override
    public void advance(double[] s, World world, double dt, double velocityDt) {
        Slope k1 = Slope.at(world, s[X], s[Y], s[VX], s[VY]);
        Slope k2 = k1.follow(s, world, dt / 2, velocityDt / 2);
        Slope k3 = k2.follow(s, world, dt / 2, velocityDt / 2);
        Slope k4 = k3.follow(s, world, dt, velocityDt);

        s[X] += (k1.vx + 2 * k2.vx + 2 * k3.vx + k4.vx) / 6 * dt;
        s[Y] += (k1.vy + 2 * k2.vy + 2 * k3.vy + k4.vy) / 6 * dt;
        s[VX] += (k1.ax + 2 * k2.ax + 2 * k3.ax + k4.ax) / 6 * velocityDt;
        s[VY] += (k1.ay + 2 * k2.ay + 2 * k3.ay + k4.ay) / 6 * velocityDt;
    }

    /** The derivative of a state: position changes at the velocity, and velocity at the acceleration. */
    private record Slope(double vx, double vy, double ax, double ay) {
        static Slope at(World world, double x, double y, double vx, double vy) {
            return new Slope(vx, vy, world.ax(x, y), world.ay(x, y));
        }

        /** The slope at the state that is reached by following this slope from {@code s} for dt. */
        Slope follow(double[] s, World world, double dt, double velocityDt) {
            return at(world, s[X] + vx * dt, s[Y] + vy * dt, s[VX] + ax * velocityDt, s[VY] + ay * velocityDt);
        }
    }

    @Override
    public List<String> listing(List<ListingTemplate.Axis> axes, Notation notation) {
        var lines = new ArrayList<String>();
        if (axes.stream().allMatch(axis -> axis.here().isConstant())) {
            // Under a constant force the four slopes average to the velocity at mid-step.
            for (ListingTemplate.Axis axis : axes) {
                String middle = axis.velocity() + "Mid";
                lines.add(middle + " = " + axis.velocity() + " + " + notation.velocityChange(axis.here()) + " / 2");
                lines.add(axis.position() + " += " + notation.distance(middle));
                lines.add(axis.velocity() + " += " + notation.velocityChange(axis.here()));
            }
            return lines;
        }
        axes.forEach(
                axis -> lines.add("a" + axis.position() + " = " + axis.here().expression()));
        for (int trial = 2; trial <= 4; trial++) {
            String last = trial == 2 ? "" : Integer.toString(trial - 1);
            String reach = trial < 4 ? " / 2" : "";
            for (ListingTemplate.Axis axis : axes) {
                String p = axis.position();
                lines.add(p + trial + " = " + p + " + " + notation.distance("v" + p + last) + reach);
                lines.add("v" + p + trial + " = v" + p + " + " + notation.velocityChange(Term.of("a" + p + last))
                        + reach);
            }
            for (ListingTemplate.Axis axis : axes) {
                lines.add("a" + axis.position() + trial + " = "
                        + axis.acceleration().apply("x" + trial, "y" + trial).expression());
            }
        }
        for (ListingTemplate.Axis axis : axes) {
            lines.add(axis.position() + " += " + notation.distance(weighted(axis.velocity())));
            lines.add(axis.velocity() + " += " + notation.velocityChange(Term.of(weighted("a" + axis.position()))));
        }
        return lines;
    }

    private static String weighted(String slope) {
        return "(" + slope + " + 2 * " + slope + "2 + 2 * " + slope + "3 + " + slope + "4) / 6";
    }
}
