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
import java.util.stream.Stream;

/**
 * Position first, with the old velocity. First order, and flawed on purpose: it adds energy to springs and orbits at
 * every step. Compare {@link SemiImplicitEuler}.
 */
final class ExplicitEuler implements Integrator {
    @Override
    public String name() {
        return "explicit-euler";
    }

    @Override
    public void advance(double[] s, World world, double dt, double velocityDt) {
        double ax = world.ax(s[X], s[Y]);
        double ay = world.ay(s[X], s[Y]);
        s[X] += s[VX] * dt;
        s[Y] += s[VY] * dt;
        s[VX] += ax * velocityDt;
        s[VY] += ay * velocityDt;
    }

    @Override
    public List<String> listing(List<ListingTemplate.Axis> axes, Notation notation) {
        var forces = new ArrayList<String>();
        var positions = new ArrayList<String>();
        var velocities = new ArrayList<String>();
        for (ListingTemplate.Axis axis : axes) {
            Term acceleration = axis.here();
            if (!acceleration.isConstant()) {
                // The force must be taken before the position moves.
                forces.add("a" + axis.position() + " = " + acceleration.expression());
                acceleration = Term.of("a" + axis.position());
            }
            positions.add(axis.position() + " += " + notation.distance(axis.velocity()));
            velocities.add(axis.velocity() + " += " + notation.velocityChange(acceleration));
        }
        return Stream.of(forces, positions, velocities).flatMap(List::stream).toList();
    }
}
