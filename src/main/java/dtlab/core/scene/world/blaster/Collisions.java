package dtlab.core.scene.world.blaster;

import static dtlab.core.scene.Slot.VX;
import static dtlab.core.scene.Slot.VY;
import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;
import static dtlab.core.scene.world.blaster.EntityPool.LIFE;
import static dtlab.core.scene.world.blaster.GeoSlots.AGE;
import static dtlab.core.scene.world.blaster.GeoSlots.FIELD;
import static dtlab.core.scene.world.blaster.GeoSlots.MISSILES;
import static dtlab.core.scene.world.blaster.GeoSlots.ROCKS;
import static dtlab.core.scene.world.blaster.GeoSlots.SAUCERS;
import static dtlab.core.scene.world.blaster.GeoSlots.SAUCER_MISSILES;
import static dtlab.core.scene.world.blaster.GeoSlots.SCORE;

import java.util.List;

/** Finds what has hit what, and scores it. */
record Collisions(Spawner spawner) {
    static final double SAUCER_RADIUS = 20;

    /** Less than the ship is drawn, so that a near miss is a miss. */
    private static final double SHIP_RADIUS = 9;

    private static final int SAUCER_POINTS = 200;

    /** By size, from small to large. */
    private static final List<Integer> ROCK_RADII = List.of(12, 22, 38);

    private static final List<Integer> ROCK_POINTS = List.of(100, 50, 20);

    static double rockRadius(double[] s, int rock) {
        return ROCK_RADII.get((int) s[rock + LIFE] - 1);
    }

    void resolve(double[] s) {
        MISSILES.each(s, missile -> {
            ROCKS.each(s, rock -> {
                if (shoots(s, missile, rock, rockRadius(s, rock))) {
                    s[SCORE] += ROCK_POINTS.get((int) s[rock + LIFE] - 1);
                    breakRock(s, rock);
                }
            });
            SAUCERS.each(s, saucer -> {
                if (shoots(s, missile, saucer, SAUCER_RADIUS)) {
                    s[SCORE] += SAUCER_POINTS;
                    breakSaucer(s, saucer);
                }
            });
        });
        ROCKS.each(s, rock -> {
            if (wrecksShip(s, Kind.ROCK, rock, rockRadius(s, rock))) {
                breakRock(s, rock);
            }
        });
        SAUCERS.each(s, saucer -> {
            if (wrecksShip(s, Kind.SAUCER, saucer, SAUCER_RADIUS)) {
                breakSaucer(s, saucer);
            }
        });
        SAUCER_MISSILES.each(s, missile -> {
            if (wrecksShip(s, Kind.SAUCER_MISSILE, missile, 2)) {
                s[missile + LIFE] = 0;
            }
        });
    }

    private void breakRock(double[] s, int rock) {
        spawner.explosion(s, rock, 4 + 2 * (int) s[rock + LIFE]);
        spawner.split(s, rock);
    }

    private void breakSaucer(double[] s, int saucer) {
        spawner.explosion(s, saucer, 12);
        s[saucer + LIFE] = 0;
    }

    /** A missile that hits is used up. */
    private static boolean shoots(double[] s, int missile, int target, double radius) {
        boolean hit = s[missile + LIFE] > 0 && passesWithin(s, Kind.MISSILE, missile, target, radius + 2);
        if (hit) {
            s[missile + LIFE] = 0;
        }
        return hit;
    }

    private boolean wrecksShip(double[] s, Kind kind, int thing, double radius) {
        boolean hit = GameFlow.canBeHit(s) && passesWithin(s, kind, thing, 0, radius + SHIP_RADIUS);
        if (hit) {
            spawner.explosion(s, 0, 18);
            GameFlow.loseShip(s);
        }
        return hit;
    }

    /** Tests the whole of a thing's last move, so that at a low frame rate it does not jump over its target. */
    private static boolean passesWithin(double[] s, Kind kind, int mover, int target, double reach) {
        double dx = FIELD.wrapX(s[target + X] - s[mover + X]);
        double dy = FIELD.wrapY(s[target + Y] - s[mover + Y]);
        double vx = s[mover + VX];
        double vy = s[mover + VY];
        double nearestAgo = -(dx * vx + dy * vy) / (vx * vx + vy * vy);
        double ago = Math.max(0, Math.min(nearestAgo, Math.min(s[mover + AGE], StepTimer.seconds(s, kind))));
        double missX = dx + vx * ago;
        double missY = dy + vy * ago;
        return missX * missX + missY * missY < reach * reach;
    }
}
