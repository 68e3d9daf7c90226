package dtlab.core.draw.view.area;

import dtlab.core.draw.LaneTrack;
import dtlab.core.scene.Slot;
import dtlab.core.scene.World;
import java.util.Optional;

/**
 * The exact motion along one axis: a velocity that changes at a constant rate, and is 0 from the time {@code stop}. It
 * is a jump's rise, which stops at the top, or a run, which stops at a wall or never.
 *
 * @param slot the position's {@link Slot}
 */
record ExactMotion(int slot, double startVelocity, double acceleration, double stop) {
    /** A game time in seconds by which a run has met its wall, if it has one. */
    private static final double FAR_FUTURE = 1e9;

    /** Empty where the lane's truth is no such motion. */
    static Optional<ExactMotion> of(LaneTrack track) {
        World world = track.lane().world();
        double[] start = world.exact(0);
        double[] end = world.exact(FAR_FUTURE);
        if (start == null
                || end == null
                || track.view().across() != Slot.X
                || track.view().sameScale()
                || !track.lane().ghostCaveat().isEmpty()) {
            return Optional.empty();
        }
        double gravity = world.ay(0, 0);
        if (gravity < 0 && start[Slot.VY] > 0) {
            return Optional.of(new ExactMotion(Slot.Y, start[Slot.VY], gravity, -start[Slot.VY] / gravity));
        }
        double speed = start[Slot.VX];
        return speed > 0
                ? Optional.of(new ExactMotion(
                        Slot.X, speed, 0, end[Slot.VX] == 0 ? end[Slot.X] / speed : Double.POSITIVE_INFINITY))
                : Optional.empty();
    }

    boolean isRise() {
        return slot == Slot.Y;
    }

    int velocitySlot() {
        return isRise() ? Slot.VY : Slot.VX;
    }

    /** The velocity up to and including the time {@code stop}. */
    double velocity(double seconds) {
        return startVelocity + acceleration * seconds;
    }

    /** The area under the velocity, from the start. */
    double distance(double seconds) {
        double t = Math.min(seconds, stop);
        return startVelocity * t + acceleration * t * t / 2;
    }
}
