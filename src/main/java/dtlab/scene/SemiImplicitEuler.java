package dtlab.scene;

import static dtlab.scene.Slot.VX;
import static dtlab.scene.Slot.VY;
import static dtlab.scene.Slot.X;
import static dtlab.scene.Slot.Y;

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
    public void advance(double[] s, World world, Step step) {
        s[VX] += world.ax(s[X], s[Y]) * step.kick();
        s[VY] += world.ay(s[X], s[Y]) * step.kick();
        s[X] += s[VX] * step.move();
        s[Y] += s[VY] * step.move();
    }

    @Override
    public List<String> listing(List<Law.Axis> axes, Notation notation) {
        var lines = new ArrayList<String>();
        axes.forEach(axis -> lines.add(axis.velocity() + " += " + notation.kicked(axis.here())));
        axes.forEach(axis -> lines.add(axis.position() + " += " + notation.moved(axis.velocity())));
        return lines;
    }
}
