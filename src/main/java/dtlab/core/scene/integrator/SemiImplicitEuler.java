package dtlab.core.scene.integrator;

import static dtlab.core.scene.Slot.VX;
import static dtlab.core.scene.Slot.VY;
import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;

import dtlab.core.scene.Integrator;
import dtlab.core.scene.ListingTemplate;
import dtlab.core.scene.Notation;
import dtlab.core.scene.World;
import java.util.ArrayList;
import java.util.List;

/**
 * Velocity first, then position with the new velocity. No more accurate than {@link ExplicitEuler}, but its energy
 * stays bounded on springs and orbits, as long as the step is short against their period.
 */
final class SemiImplicitEuler implements Integrator {
    @Override
    public String name() {
        return "semi-implicit-euler";
    }

    @Override
    public void advance(double[] s, World world, double dt, double velocityDt) {
        double ax = world.ax(s[X], s[Y]);
        double ay = world.ay(s[X], s[Y]);
        s[VX] += ax * velocityDt;
        s[VY] += ay * velocityDt;
        s[X] += s[VX] * dt;
        s[Y] += s[VY] * dt;
    }

    @Override
    public List<String> listing(List<ListingTemplate.Axis> axes, Notation notation) {
        var lines = new ArrayList<String>();
        axes.forEach(axis -> lines.add(axis.velocity() + " += " + notation.velocityChange(axis.here())));
        axes.forEach(axis -> lines.add(axis.position() + " += " + notation.distance(axis.velocity())));
        return lines;
    }
}
