package dtlab.core.scene.integrator;

import static dtlab.core.scene.Slot.VX;
import static dtlab.core.scene.Slot.VY;
import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;

import dtlab.core.scene.Integrator;
import dtlab.core.scene.ListingTemplate;
import dtlab.core.scene.Notation;
import dtlab.core.scene.TimeStep;
import dtlab.core.scene.World;
import java.util.ArrayList;
import java.util.List;

/** Velocity Verlet: half a kick, a move, half a kick. Second order, and exact under constant gravity. */
final class Verlet implements Integrator {
    @Override
    public String name() {
        return "verlet";
    }

    @Override
    public void advance(double[] s, World world, TimeStep step) {
        halfKick(s, world, step);
        s[X] += s[VX] * step.move();
        s[Y] += s[VY] * step.move();
        halfKick(s, world, step);
    }

    private static void halfKick(double[] s, World world, TimeStep step) {
        s[VX] += world.ax(s[X], s[Y]) * step.kick() / 2;
        s[VY] += world.ay(s[X], s[Y]) * step.kick() / 2;
    }

    @Override
    public List<String> listing(List<ListingTemplate.Axis> axes, Notation notation) {
        List<String> halfKicks = axes.stream()
                .map(axis -> axis.velocity() + " += " + notation.kicked(axis.here()) + " / 2")
                .toList();
        var lines = new ArrayList<>(halfKicks);
        axes.forEach(axis -> lines.add(axis.position() + " += " + notation.moved(axis.velocity())));
        lines.addAll(halfKicks);
        return lines;
    }
}
