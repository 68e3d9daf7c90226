package dtlab.core.scene.world.blaster;

import static dtlab.core.scene.Slot.FIRE;
import static dtlab.core.scene.Slot.VY;
import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.world.blaster.GeoSlots.ANGLE;
import static dtlab.core.scene.world.blaster.GeoSlots.FIRE_WAS_DOWN;
import static dtlab.core.scene.world.blaster.GeoSlots.LEVEL;
import static dtlab.core.scene.world.blaster.GeoSlots.LEVEL_IN;
import static dtlab.core.scene.world.blaster.GeoSlots.LIVES;
import static dtlab.core.scene.world.blaster.GeoSlots.MISSILES;
import static dtlab.core.scene.world.blaster.GeoSlots.ROCKS;
import static dtlab.core.scene.world.blaster.GeoSlots.SAUCERS;
import static dtlab.core.scene.world.blaster.GeoSlots.SAUCER_IN;
import static dtlab.core.scene.world.blaster.GeoSlots.SAUCER_MISSILES;
import static dtlab.core.scene.world.blaster.GeoSlots.SCORE;
import static dtlab.core.scene.world.blaster.GeoSlots.SHIPS_LOST;
import static dtlab.core.scene.world.blaster.GeoSlots.SHIP_AGE;

import java.util.Arrays;
import java.util.List;

/** Lives, levels, game over and the next game. Their pauses count game time, whatever the switches say. */
record GameFlow(int lives, Spawner spawner) {
    /** A new ship cannot be hit for this many seconds. */
    private static final double SHIELD_SECONDS = 2;

    /** The wait for the next ship, the next level, or the chance to play again. */
    private static final double PAUSE_SECONDS = 1.5;

    private static final double FIRST_SAUCER_SECONDS = 2;

    void newGame(double[] s) {
        List.of(MISSILES, ROCKS, SAUCERS, SAUCER_MISSILES).forEach(pool -> pool.clear(s));
        s[LIVES] = lives;
        s[LEVEL] = 1;
        s[LEVEL_IN] = 0;
        s[SCORE] = 0;
        s[SHIP_AGE] = 0;
        s[SAUCER_IN] = FIRST_SAUCER_SECONDS;
        parkShip(s);
        spawner.wave(s);
    }

    static boolean isFlying(double[] s) {
        return s[LIVES] > 0 && s[SHIP_AGE] >= 0;
    }

    static boolean canBeHit(double[] s) {
        return isFlying(s) && s[SHIP_AGE] >= SHIELD_SECONDS;
    }

    static void loseShip(double[] s) {
        s[LIVES]--;
        s[SHIPS_LOST]++;
        s[SHIP_AGE] = -PAUSE_SECONDS;
    }

    static Snapshot.Standing standing(double[] s) {
        Snapshot.Phase phase = s[LIVES] == 0
                ? Snapshot.Phase.GAME_OVER
                : s[LEVEL_IN] > 0 ? Snapshot.Phase.NEXT_LEVEL : Snapshot.Phase.PLAYING;
        return new Snapshot.Standing((int) s[LIVES], (int) s[LEVEL], phase);
    }

    /** A clock that is set back does not turn the pauses back. */
    void advance(double[] s, double dt) {
        double seconds = Math.max(0, dt);
        boolean pressed = s[FIRE] != 0 && s[FIRE_WAS_DOWN] == 0;
        s[FIRE_WAS_DOWN] = s[FIRE];
        if (!isFlying(s)) {
            parkShip(s);
        }
        s[SHIP_AGE] += seconds;
        if (s[LIVES] == 0) {
            if (pressed && s[SHIP_AGE] >= 0) {
                newGame(s);
            }
        } else if (s[LEVEL_IN] > 0) {
            s[LEVEL_IN] = Math.max(0, s[LEVEL_IN] - seconds);
            if (s[LEVEL_IN] == 0) {
                spawner.wave(s);
            }
        } else if (spawner.firstRocks() > 0 && ROCKS.isEmpty(s)) {
            s[LEVEL]++;
            s[LEVEL_IN] = PAUSE_SECONDS;
        }
    }

    /** At rest in the middle, pointing up. */
    private static void parkShip(double[] s) {
        Arrays.fill(s, X, VY + 1, 0);
        s[ANGLE] = Math.PI / 2;
    }
}
