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
 * Velocity Verlet: half of the change in velocity, then the move, then the other half with the force at the new
 * position. Second order, and exact under constant gravity.
 */
final class Verlet implements Integrator {
    @Override
    public String name() {
        return "verlet";
    }

    @Override
    public void advance(double[] s, World world, double dt, double velocityDt) {
        s[VX] += world.ax(s[X], s[Y]) * velocityDt / 2;
        s[VY] += world.ay(s[X], s[Y]) * velocityDt / 2;

        s[X] += s[VX] * dt;
        s[Y] += s[VY] * dt;

        s[VX] += world.ax(s[X], s[Y]) * velocityDt / 2;
        s[VY] += world.ay(s[X], s[Y]) * velocityDt / 2;
    }

    @Override
    public List<String> listing(List<ListingTemplate.Axis> axes, Notation notation) {
        List<String> halfSteps = axes.stream()
                .map(axis -> axis.velocity() + " += " + notation.velocityChange(axis.here()) + " / 2")
                .toList();
        var lines = new ArrayList<>(halfSteps);
        axes.forEach(axis -> lines.add(axis.position() + " += " + notation.distance(axis.velocity())));
        lines.addAll(halfSteps);
        return lines;
    }
}
