package dtlab.core.scene.world.dash;

import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;
import static dtlab.core.scene.world.dash.DashSlot.CHECKPOINT;
import static dtlab.core.scene.world.dash.DashSlot.CLOCK;
import static dtlab.core.scene.world.dash.DashSlot.COINS;
import static dtlab.core.scene.world.dash.DashSlot.FACING_LEFT;
import static dtlab.core.scene.world.dash.DashSlot.FALLS;
import static dtlab.core.scene.world.dash.DashSlot.FINISHED;
import static dtlab.core.scene.world.dash.DashSlot.LAST_COIN;
import static dtlab.core.scene.world.dash.DashSlot.PLATFORM;
import static dtlab.core.scene.world.dash.DashSlot.SINCE_COIN;
import static dtlab.core.scene.world.dash.DashSlot.SINCE_FINISH;
import static dtlab.core.scene.world.dash.DashSlot.SINCE_RESPAWN;

import dtlab.core.scene.Extent;
import java.util.Optional;

/** A state of Block Dash, read by name. */
public final class DashState {
    private final double[] s;

    public DashState(double[] state) {
        s = state;
    }

    /** The seconds from the first move to now, or to the finish. */
    public double clock() {
        return s[CLOCK];
    }

    public boolean finished() {
        return s[FINISHED] != 0;
    }

    public double secondsSinceFinish() {
        return s[SINCE_FINISH];
    }

    /** Infinite until the block has fallen. */
    public double secondsSinceRespawn() {
        return s[FALLS] == 0 ? Double.POSITIVE_INFINITY : s[SINCE_RESPAWN];
    }

    public int coins() {
        return Long.bitCount((long) s[COINS]);
    }

    /** Whether the coin at an index of {@link Level#COINS} is taken. */
    public boolean hasCoin(int index) {
        return ((long) s[COINS] >> index & 1) != 0;
    }

    /** An index of {@link Level#CHECKPOINTS}. */
    public int checkpoint() {
        return (int) s[CHECKPOINT];
    }

    public boolean facesLeft() {
        return s[FACING_LEFT] != 0;
    }

    /** The coin that was taken last, if any. */
    public Optional<Level.Coin> lastCoin() {
        return s[COINS] == 0 ? Optional.empty() : Optional.of(Level.COINS.get((int) s[LAST_COIN]));
    }

    public double secondsSinceCoin() {
        return s[SINCE_COIN];
    }

    public Extent platform() {
        return Level.platform(s[PLATFORM]);
    }

    public Optional<Bite> bite() {
        return BiteDetector.recent(s);
    }

    /**
     * Where to draw the block, as x and y, when the lane's display mode asks for a place. Interpolation cuts corners
     * and extrapolation overshoots, so a place inside a solid gives way to the nearest that the block can reach.
     */
    public double[] placeToDraw(double x, double y) {
        if (secondsSinceRespawn() == 0 || !Double.isFinite(x + y)) {
            return new double[] {s[X], s[Y]};
        } else if (!Collisions.isInside(x, y)) {
            return new double[] {x, y};
        }
        double reached = Collisions.sweepAcross(s[X], x, s[Y], false);
        return new double[] {reached, Math.max(y, Collisions.floorUnder(reached, s[Y]))};
    }
}
