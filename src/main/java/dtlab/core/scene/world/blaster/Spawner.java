package dtlab.core.scene.world.blaster;

import static dtlab.core.scene.Slot.VX;
import static dtlab.core.scene.Slot.VY;
import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;
import static dtlab.core.scene.world.blaster.EntityPool.LIFE;
import static dtlab.core.scene.world.blaster.GeoSlots.ANGLE;
import static dtlab.core.scene.world.blaster.GeoSlots.DRAWS;
import static dtlab.core.scene.world.blaster.GeoSlots.FIELD;
import static dtlab.core.scene.world.blaster.GeoSlots.ID;
import static dtlab.core.scene.world.blaster.GeoSlots.LEVEL;
import static dtlab.core.scene.world.blaster.GeoSlots.MISSILES;
import static dtlab.core.scene.world.blaster.GeoSlots.MOST_LARGE_ROCKS;
import static dtlab.core.scene.world.blaster.GeoSlots.PARTICLES;
import static dtlab.core.scene.world.blaster.GeoSlots.ROCKS;
import static dtlab.core.scene.world.blaster.GeoSlots.SAUCERS;
import static dtlab.core.scene.world.blaster.GeoSlots.SAUCERS_SENT;
import static dtlab.core.scene.world.blaster.GeoSlots.SAUCER_MISSILES;
import static dtlab.core.scene.world.blaster.GeoSlots.SAUCER_RELOAD;
import static dtlab.core.scene.world.blaster.GeoSlots.SHOTS;

import dtlab.core.math.SplitMix64;

/**
 * Puts rocks, saucers, missiles and sparks on the field. A rock's course follows from the seed and its number alone, so
 * lanes whose games have parted still meet the same rocks.
 *
 * @param firstRocks the large rocks of level 1; each level has one more
 */
record Spawner(int firstRocks, long seed) {
    private static final double MISSILE_SECONDS = 0.8;
    static final double SPARK_SECONDS = 0.7;

    /** Speeds in px/s. The saucer's is 5 px in a design frame. */
    private static final double MISSILE_SPEED = 400;

    private static final double SAUCER_SPEED = 200;
    private static final double SAUCER_MISSILE_SPEED = 160;
    private static final double SAUCER_MISSILE_SECONDS = 2;

    /** A saucer misses its aim by up to this angle. */
    private static final double SAUCER_AIM_ERROR = 0.3;

    /** How far ahead of the ship's centre a missile starts. */
    private static final double NOSE = 16;

    /** Rocks begin at least this far from the ship. */
    private static final double CLEARANCE = 170;

    /** Each rock number is a multiple of this, which leaves numbers for its halves and quarters. */
    private static final int FAMILY = 8;

    void wave(double[] s) {
        long level = (long) s[LEVEL];
        int count = firstRocks == 0 ? 0 : (int) Math.min(MOST_LARGE_ROCKS, firstRocks + level - 1);
        for (int i = 0; i < count; i++) {
            long id = (level * MOST_LARGE_ROCKS + i) * FAMILY + 1;
            double bearing = 2 * Math.PI * (i + SplitMix64.uniform(seed + 1, id) / 2) / count;
            rock(
                    s,
                    FIELD.wrapX(s[X] + StrictMath.cos(bearing) * CLEARANCE * 1.4),
                    FIELD.wrapY(s[Y] + StrictMath.sin(bearing) * CLEARANCE),
                    3,
                    id);
        }
    }

    /** Replaces a rock with two of the next size, if there is one. */
    void split(double[] s, int rock) {
        double x = s[rock + X];
        double y = s[rock + Y];
        int size = (int) s[rock + LIFE] - 1;
        long id = (long) s[rock + ID];
        s[rock + LIFE] = 0;
        for (int half = 0; half < 2 && size > 0; half++) {
            // Within a family, the halves of rock n are 2n and 2n + 1.
            rock(s, x, y, size, id + id % FAMILY + half);
        }
    }

    /** In level 1 the three sizes fly at 40, 60 and 80 px/s. Each later level adds a tenth, up to twice that. */
    private void rock(double[] s, double x, double y, int size, long id) {
        double speed = (100 - 20 * size) * Math.min(2, 1 + (s[LEVEL] - 1) / 10);
        int at = ROCKS.add(s, x, y, 2 * Math.PI * SplitMix64.uniform(seed + 2, id), speed, size);
        if (at != EntityPool.NO_ROOM) {
            s[at + ID] = (double) id;
        }
    }

    /** Saucers come from the left and the right in turn, and cross the field once. */
    void saucer(double[] s) {
        long number = (long) s[SAUCERS_SENT];
        boolean fromLeft = number % 2 == 0;
        double height = (0.35 + 0.45 * SplitMix64.uniform(seed + 3, number)) * FIELD.halfHeight();
        int at = SAUCERS.add(
                s,
                (fromLeft ? -1 : 1) * (FIELD.halfWidth() - 1),
                number % 4 < 2 ? height : -height,
                fromLeft ? 0 : Math.PI,
                SAUCER_SPEED,
                2 * (FIELD.halfWidth() - 1) / SAUCER_SPEED);
        if (at != EntityPool.NO_ROOM) {
            s[SAUCERS_SENT]++;
            s[SAUCER_RELOAD] = 0.4;
        }
    }

    /** A missile also has the ship's forward speed, so the ship never catches up with it. */
    void missile(double[] s) {
        double cos = StrictMath.cos(s[ANGLE]);
        double sin = StrictMath.sin(s[ANGLE]);
        double speed = MISSILE_SPEED + Math.max(0, s[VX] * cos + s[VY] * sin);
        double x = FIELD.wrapX(s[X] + cos * NOSE);
        double y = FIELD.wrapY(s[Y] + sin * NOSE);
        if (MISSILES.add(s, x, y, s[ANGLE], speed, MISSILE_SECONDS) != EntityPool.NO_ROOM) {
            s[SHOTS]++;
        }
    }

    void saucerMissile(double[] s, int saucer) {
        double aim = StrictMath.atan2(s[Y] - s[saucer + Y], s[X] - s[saucer + X]);
        SAUCER_MISSILES.add(
                s,
                s[saucer + X],
                s[saucer + Y],
                aim + (2 * random(s) - 1) * SAUCER_AIM_ERROR,
                SAUCER_MISSILE_SPEED,
                SAUCER_MISSILE_SECONDS);
    }

    /** A ring of sparks from the thing that starts at a slot. */
    void explosion(double[] s, int at, int sparks) {
        for (int i = 0; i < sparks; i++) {
            double angle = 2 * Math.PI * (i + random(s)) / sparks;
            PARTICLES.add(s, s[at + X], s[at + Y], angle, 60 + 80 * random(s), SPARK_SECONDS);
        }
    }

    private double random(double[] s) {
        return SplitMix64.uniform(seed, (long) s[DRAWS]++);
    }
}
