package dtlab.core.draw.view.phase;

import dtlab.core.draw.LaneTrack;
import dtlab.core.experiment.run.Recording;
import dtlab.core.scene.Slot;
import dtlab.core.scene.World;
import java.util.Objects;
import java.util.Optional;

/**
 * A scene's phase plane: one position across and its velocity up, with the exact path in it.
 *
 * @param period the game time of one lap of the exact path
 * @param stretch the seconds by which a velocity is multiplied to be drawn, which make a spring's ring a circle
 * @param ring whether the exact path is a ring around the origin, as opposed to arcs above a floor
 */
record PhasePlane(int position, int velocity, double period, double stretch, boolean ring) {
    private static final int POINTS_PER_LAP = 120;

    /** A dropped block's exact path is drawn for this many times its first fall and rise. */
    private static final int BOUNCE_LAPS = 5;

    /** Empty where no force acts, or the exact path is not known. */
    static Optional<PhasePlane> of(LaneTrack track) {
        World world = track.lane().world();
        double[] start = world.exact(0);
        if (start == null || !track.lane().ghostCaveat().isEmpty()) {
            return Optional.empty();
        }
        double pull = world.ax(start[Slot.X], start[Slot.Y]);
        if (pull * start[Slot.X] < 0) {
            double omega = Math.sqrt(-pull / start[Slot.X]);
            return Optional.of(new PhasePlane(Slot.X, Slot.VX, 2 * Math.PI / omega, 1 / omega, true));
        }
        double gravity = -world.ay(start[Slot.X], start[Slot.Y]);
        double landing = Math.sqrt(start[Slot.VY] * start[Slot.VY] + 2 * gravity * start[Slot.Y]);
        // The arc is landing^2 / (2 gravity) wide and 2 landing high, and this stretch makes the two equal.
        return gravity > 0 && landing > 0
                ? Optional.of(new PhasePlane(Slot.Y, Slot.VY, 2 * landing / gravity, landing / (4 * gravity), false))
                : Optional.empty();
    }

    PhasePlane stretched(double value) {
        return new PhasePlane(position, velocity, period, value, ring);
    }

    double across(Recording lane, int frame) {
        return lane.block(position, frame);
    }

    double up(Recording lane, int frame) {
        return lane.block(velocity, frame) * stretch;
    }

    /** Pairs of across and up. A path that repeats is given once, or its dashes would fill each other's gaps. */
    double[] exactPath(World world) {
        int laps = !ring && world.start()[Slot.Y] > 0 ? BOUNCE_LAPS : 1;
        int count = POINTS_PER_LAP * laps * (laps > 1 ? 2 : 1);
        double[] points = new double[2 * (count + 1)];
        for (int i = 0; i <= count; i++) {
            // The last point stops just short of a landing, where the velocity jumps.
            double[] state = Objects.requireNonNull(world.exact(period * laps * (1 - 1e-6) * i / count));
            points[2 * i] = state[position];
            points[2 * i + 1] = state[velocity] * stretch;
        }
        return points;
    }
}
