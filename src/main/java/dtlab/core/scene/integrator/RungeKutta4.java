package dtlab.core.scene.integrator;

import static dtlab.core.scene.Slot.VX;
import static dtlab.core.scene.Slot.VY;
import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;

import dtlab.core.scene.Integrator;
import dtlab.core.scene.ListingTemplate;
import dtlab.core.scene.Notation;
import dtlab.core.scene.Term;
import dtlab.core.scene.TimeStep;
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
    public void advance(double[] s, World world, TimeStep step) {
        double vx = s[VX];
        double vy = s[VY];
        double ax = world.ax(s[X], s[Y]);
        double ay = world.ay(s[X], s[Y]);
        double sumVx = vx;
        double sumVy = vy;
        double sumAx = ax;
        double sumAy = ay;
        for (int trial = 2; trial <= 4; trial++) {
            // Each trial follows the previous one's slopes: half a step, half a step, a whole step.
            double reach = trial < 4 ? 0.5 : 1;
            double x = s[X] + vx * step.move() * reach;
            double y = s[Y] + vy * step.move() * reach;
            vx = s[VX] + ax * step.kick() * reach;
            vy = s[VY] + ay * step.kick() * reach;
            ax = world.ax(x, y);
            ay = world.ay(x, y);
            sumVx += vx / reach;
            sumVy += vy / reach;
            sumAx += ax / reach;
            sumAy += ay / reach;
        }
        s[X] += sumVx / 6 * step.move();
        s[Y] += sumVy / 6 * step.move();
        s[VX] += sumAx / 6 * step.kick();
        s[VY] += sumAy / 6 * step.kick();
    }

    @Override
    public List<String> listing(List<ListingTemplate.Axis> axes, Notation notation) {
        var lines = new ArrayList<String>();
        if (axes.stream().allMatch(axis -> axis.here().isConstant())) {
            // Under a constant force the four slopes average to the velocity at mid-step.
            for (ListingTemplate.Axis axis : axes) {
                String middle = axis.velocity() + "Mid";
                lines.add(middle + " = " + axis.velocity() + " + " + notation.kicked(axis.here()) + " / 2");
                lines.add(axis.position() + " += " + notation.moved(middle));
                lines.add(axis.velocity() + " += " + notation.kicked(axis.here()));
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
                lines.add(p + trial + " = " + p + " + " + notation.moved("v" + p + last) + reach);
                lines.add("v" + p + trial + " = v" + p + " + " + notation.kicked(Term.of("a" + p + last)) + reach);
            }
            for (ListingTemplate.Axis axis : axes) {
                lines.add("a" + axis.position() + trial + " = "
                        + axis.acceleration().apply("x" + trial, "y" + trial).expression());
            }
        }
        for (ListingTemplate.Axis axis : axes) {
            lines.add(axis.position() + " += " + notation.moved(weighted(axis.velocity())));
            lines.add(axis.velocity() + " += " + notation.kicked(Term.of(weighted("a" + axis.position()))));
        }
        return lines;
    }

    private static String weighted(String slope) {
        return "(" + slope + " + 2 * " + slope + "2 + 2 * " + slope + "3 + " + slope + "4) / 6";
    }
}
