package dtlab.core.scene.world.dash;

import static dtlab.core.scene.Slot.VX;
import static dtlab.core.scene.Slot.VY;
import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;
import static dtlab.core.scene.world.dash.DashSlot.BUFFER;
import static dtlab.core.scene.world.dash.DashSlot.CHECKPOINT;
import static dtlab.core.scene.world.dash.DashSlot.CLOCK;
import static dtlab.core.scene.world.dash.DashSlot.COINS;
import static dtlab.core.scene.world.dash.DashSlot.FACING_LEFT;
import static dtlab.core.scene.world.dash.DashSlot.FALLS;
import static dtlab.core.scene.world.dash.DashSlot.FINISHED;
import static dtlab.core.scene.world.dash.DashSlot.LAST_COIN;
import static dtlab.core.scene.world.dash.DashSlot.LAST_X;
import static dtlab.core.scene.world.dash.DashSlot.LAST_Y;
import static dtlab.core.scene.world.dash.DashSlot.ON_GROUND;
import static dtlab.core.scene.world.dash.DashSlot.PLATFORM;
import static dtlab.core.scene.world.dash.DashSlot.SINCE_COIN;
import static dtlab.core.scene.world.dash.DashSlot.SINCE_FINISH;
import static dtlab.core.scene.world.dash.DashSlot.SINCE_RESPAWN;
import static dtlab.core.scene.world.dash.DashSlot.STARTED;
import static dtlab.core.scene.world.dash.DashSlot.TRUE_BUFFER;

/** The player's progress: the clock, coins, checkpoints, falls and the finish. */
final class Scoring {
    private static final double REACH = (Level.BLOCK + Level.COIN) / 2;

    private Scoring() {}

    /** Scores a step whose collisions are resolved. A block that has fallen goes back to its checkpoint. */
    static void update(double[] s, double dt) {
        if (s[X] != s[LAST_X] || s[Y] != s[LAST_Y]) {
            s[STARTED] = 1;
        }
        if (s[STARTED] == 0) {
            // The platform waits with the clock, so that it is at the same place at the same time in every try.
            s[PLATFORM] = 0;
        } else {
            s[s[FINISHED] == 0 ? CLOCK : SINCE_FINISH] += dt;
        }
        s[SINCE_RESPAWN] += dt;
        s[SINCE_COIN] += dt;
        if (s[VX] != 0) {
            s[FACING_LEFT] = s[VX] < 0 ? 1 : 0;
        }
        takeCoins(s);
        int next = (int) s[CHECKPOINT] + 1;
        if (next < Level.CHECKPOINTS.size() && s[X] >= Level.CHECKPOINTS.get(next)) {
            s[CHECKPOINT] = next;
        }
        if (s[X] >= Level.FLAG) {
            s[FINISHED] = 1;
        }
        if (s[Y] < Level.PIT_DEPTH) {
            respawn(s);
        }
    }

    /** Takes the coins along the whole step, so that a long one passes none by. */
    private static void takeCoins(double[] s) {
        double left = Math.min(s[X], s[LAST_X]) - REACH;
        double right = Math.max(s[X], s[LAST_X]) + REACH;
        double bottom = Math.min(s[Y], s[LAST_Y]) + Level.BLOCK / 2 - REACH;
        double top = Math.max(s[Y], s[LAST_Y]) + Level.BLOCK / 2 + REACH;
        for (int i = 0; i < Level.COINS.size(); i++) {
            Level.Coin coin = Level.COINS.get(i);
            if (coin.x() > left
                    && coin.x() < right
                    && coin.y() > bottom
                    && coin.y() < top
                    && !new DashState(s).hasCoin(i)) {
                s[COINS] = (double) ((long) s[COINS] | 1L << i);
                s[LAST_COIN] = i;
                s[SINCE_COIN] = 0;
            }
        }
    }

    private static void respawn(double[] s) {
        s[X] = Level.CHECKPOINTS.get((int) s[CHECKPOINT]);
        s[Y] = 0;
        s[VY] = 0;
        s[ON_GROUND] = 1;
        // A press made while falling must not become a jump.
        s[BUFFER] = 0;
        s[TRUE_BUFFER] = 0;
        s[FALLS]++;
        s[SINCE_RESPAWN] = 0;
    }
}
