package dtlab.core.scene.world.blaster;

import static dtlab.core.scene.Slot.AFTER_KEYS;
import static dtlab.core.scene.Slot.FIRE;
import static dtlab.core.scene.Slot.LEFT;
import static dtlab.core.scene.Slot.RIGHT;
import static dtlab.core.scene.Slot.UP;
import static dtlab.core.scene.Slot.VX;
import static dtlab.core.scene.Slot.VY;
import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;

import dtlab.core.math.SplitMix64;
import dtlab.core.scene.ListingTemplate;
import dtlab.core.scene.Metrics;
import dtlab.core.scene.Param;
import dtlab.core.scene.Reading;
import dtlab.core.scene.Scene;
import dtlab.core.scene.Slot;
import dtlab.core.scene.Term;
import dtlab.core.scene.TimeStep;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A practice field of rocks and saucers, with no lives or levels; the block is the ship. Positions and turning use
 * dt. Thrust, lifetimes and timers use {@link TimeStep#velocityDt}, so a game that scales only positions counts those
 * in frames.
 */
public record BlasterWorld(double thrust, int rocks, long seed) implements ArcadeWorld {
    private static final Param THRUST = Param.any("thrust", 160, "px/s²");
    private static final Param ROCK_COUNT = new Param("rocks", 4, 0, 6, "");

    public static final Scene SCENE = new Scene(
            "blaster",
            List.of(THRUST, ROCK_COUNT),
            (params, seed) -> new BlasterWorld(THRUST.in(params), (int) ROCK_COUNT.in(params), seed));

    /** Half the side of the square field, in px; what leaves one edge comes in at the other. */
    private static final double HALF = 200;

    private static final Field FIELD = new Field(HALF, HALF);

    private static final double MISSILE_SECONDS = 0.7;
    private static final double SAUCER_MISSILE_SECONDS = 1.6;
    private static final double SPARK_SECONDS = 0.6;
    private static final double SAUCER_SPEED = 100;
    private static final double SAUCER_SECONDS = 2 * HALF / SAUCER_SPEED;
    private static final double TURN_RATE = 4;
    private static final double SHIP_RADIUS = 10;
    private static final double SAUCER_RADIUS = 14;

    /** A rock's life is its size, 3 to 1, and its radius this many px for each. */
    private static final double ROCK_RADIUS = 9;

    private static final int ANGLE = AFTER_KEYS;
    private static final int RELOAD = ANGLE + 1;
    private static final int SAUCER_IN = ANGLE + 2;
    private static final int SAUCER_RELOAD = ANGLE + 3;
    private static final int SHIELD = ANGLE + 4;
    private static final int DRAWS = ANGLE + 5;
    private static final int SCORE = ANGLE + 6;
    private static final int SHOTS = ANGLE + 7;
    private static final int HITS = ANGLE + 8;
    private static final EntityPool MISSILES = new EntityPool(HITS + 1, 8, EntityPool.BASIC_SLOTS);
    private static final EntityPool ROCKS = MISSILES.then(24);
    private static final EntityPool SAUCERS = ROCKS.then(1);
    private static final EntityPool SAUCER_MISSILES = SAUCERS.then(4);
    private static final EntityPool PARTICLES = SAUCER_MISSILES.then(32);
    private static final Countdown GUN = new Countdown(RELOAD, 0.25);
    private static final Countdown NEXT_SAUCER = new Countdown(SAUCER_IN, 5);
    private static final Countdown SAUCER_GUN = new Countdown(SAUCER_RELOAD, 0.8);

    @Override
    public double[] start() {
        double[] s = new double[PARTICLES.end()];
        s[ANGLE] = Math.PI / 2;
        s[SAUCER_IN] = 1.5;
        newWave(s);
        return s;
    }

    @Override
    public Field field() {
        return FIELD;
    }

    @Override
    public List<String> slotNames() {
        return Stream.concat(Slot.WITH_KEYS.stream(), Stream.of("angle")).toList();
    }

    @Override
    public void control(double[] s, TimeStep step) {
        s[ANGLE] += (s[LEFT] - s[RIGHT]) * TURN_RATE * step.dt();
        s[VX] += s[UP] * StrictMath.cos(s[ANGLE]) * thrust * step.velocityDt();
        s[VY] += s[UP] * StrictMath.sin(s[ANGLE]) * thrust * step.velocityDt();
    }

    @Override
    public void afterStep(double[] s, TimeStep step) {
        FIELD.wrap(s, 0);
        for (EntityPool pool : List.of(MISSILES, ROCKS, SAUCERS, SAUCER_MISSILES, PARTICLES)) {
            double ageing = pool.equals(ROCKS) ? 0 : step.velocityDt();
            pool.each(s, at -> {
                s[at + X] += s[at + VX] * step.dt();
                s[at + Y] += s[at + VY] * step.dt();
                s[at + EntityPool.LIFE] -= ageing;
                FIELD.wrap(s, at);
            });
        }
        s[SHIELD] = Math.max(0, s[SHIELD] - step.velocityDt());
        if (GUN.isDue(s, step.velocityDt(), s[FIRE] != 0)
                && MISSILES.add(s, s[X], s[Y], s[ANGLE], 280, MISSILE_SECONDS) != EntityPool.NO_ROOM) {
            s[SHOTS]++;
        }
        if (NEXT_SAUCER.isDue(s, step.velocityDt(), true)) {
            SAUCERS.add(s, -HALF, (random(s) - 0.5) * 1.6 * HALF, 0, SAUCER_SPEED, SAUCER_SECONDS);
        }
        SAUCERS.each(s, at -> {
            if (SAUCER_GUN.isDue(s, step.velocityDt(), true)) {
                SAUCER_MISSILES.add(
                        s,
                        s[at + X],
                        s[at + Y],
                        StrictMath.atan2(s[Y] - s[at + Y], s[X] - s[at + X]),
                        140,
                        SAUCER_MISSILE_SECONDS);
            }
        });
        collide(s);
        if (ROCKS.isEmpty(s)) {
            newWave(s);
        }
    }

    private void collide(double[] s) {
        MISSILES.each(s, missile -> {
            ROCKS.each(s, rock -> {
                double size = s[rock + EntityPool.LIFE];
                if (shot(s, missile, rock, size * ROCK_RADIUS, 10)) {
                    for (int half = 0; half < 2 && size > 1; half++) {
                        ROCKS.add(s, s[rock + X], s[rock + Y], randomAngle(s), 100 - 20 * size, size - 1);
                    }
                }
            });
            SAUCERS.each(s, saucer -> shot(s, missile, saucer, SAUCER_RADIUS, 100));
        });
        ROCKS.each(s, rock -> strikeShip(s, rock, s[rock + EntityPool.LIFE] * ROCK_RADIUS));
        SAUCERS.each(s, saucer -> strikeShip(s, saucer, SAUCER_RADIUS));
        SAUCER_MISSILES.each(s, missile -> strikeShip(s, missile, 0));
    }

    private boolean shot(double[] s, int missile, int target, double radius, double points) {
        boolean hit = s[missile + EntityPool.LIFE] > 0 && touches(s, missile, target, radius);
        if (hit) {
            s[missile + EntityPool.LIFE] = 0;
            s[target + EntityPool.LIFE] = 0;
            s[SCORE] += points;
            explode(s, target);
        }
        return hit;
    }

    private void strikeShip(double[] s, int thing, double radius) {
        if (s[SHIELD] == 0 && touches(s, 0, thing, radius + SHIP_RADIUS)) {
            s[HITS]++;
            s[SHIELD] = 1.5;
            explode(s, 0);
        }
    }

    private static boolean touches(double[] s, int one, int other, double reach) {
        double dx = s[one + X] - s[other + X];
        double dy = s[one + Y] - s[other + Y];
        return dx * dx + dy * dy < reach * reach;
    }

    private void explode(double[] s, int at) {
        for (int i = 0; i < 8; i++) {
            PARTICLES.add(s, s[at + X], s[at + Y], randomAngle(s), 40 + 60 * random(s), SPARK_SECONDS);
        }
    }

    private void newWave(double[] s) {
        for (int i = 0; i < rocks; i++) {
            double bearing = 2 * Math.PI * (i + random(s) / 2) / rocks;
            ROCKS.add(
                    s,
                    StrictMath.cos(bearing) * 0.8 * HALF,
                    StrictMath.sin(bearing) * 0.8 * HALF,
                    randomAngle(s),
                    30,
                    3);
        }
    }

    private double random(double[] s) {
        return SplitMix64.uniform(seed, (long) s[DRAWS]++);
    }

    private double randomAngle(double[] s) {
        return 2 * Math.PI * random(s);
    }

    private static double speed(double[] s) {
        return StrictMath.hypot(s[VX], s[VY]);
    }

    @Override
    public Map<String, Double> metrics(double[] s, double gameTime) {
        return Metrics.of("x", s[X])
                .and("y", s[Y])
                .and("speed", speed(s))
                .and("shots", s[SHOTS])
                .and("score", s[SCORE])
                .and("hits", s[HITS])
                .done();
    }

    @Override
    public List<Reading> readings(double[] s, double[] ghost) {
        return List.of(
                Reading.of("speed", Math.rint(speed(s)), Math.rint(speed(ghost)), "px/s"),
                Reading.of("shots", s[SHOTS], ghost[SHOTS], ""),
                Reading.of("score", s[SCORE], Double.NaN, ""));
    }

    @Override
    public ListingTemplate listingTemplate() {
        return new ListingTemplate(
                notation -> List.of(
                        "angle += (left-right) * " + notation.distance(Term.of(TURN_RATE)),
                        "push = up * " + notation.velocityChange(Term.of(thrust)),
                        "vx += cos(angle) * push",
                        "vy += sin(angle) * push"),
                notation -> List.of("x += " + notation.distance("vx"), "y += " + notation.distance("vy")),
                List.of());
    }

    @Override
    public Snapshot snapshot(double[] s) {
        var sprites = new ArrayList<Snapshot.Sprite>();
        // The age of a rock is not kept, so its trail is always whole.
        ROCKS.each(
                s,
                at -> sprites.add(Snapshot.Sprite.of(
                        Kind.ROCK, s, at, s[at + EntityPool.LIFE] * ROCK_RADIUS, Double.POSITIVE_INFINITY, 1, at)));
        addShortLived(sprites, s, SAUCERS, Kind.SAUCER, SAUCER_SECONDS);
        addShortLived(sprites, s, MISSILES, Kind.MISSILE, MISSILE_SECONDS);
        addShortLived(sprites, s, SAUCER_MISSILES, Kind.SAUCER_MISSILE, SAUCER_MISSILE_SECONDS);
        addShortLived(sprites, s, PARTICLES, Kind.PARTICLE, SPARK_SECONDS);
        var ship =
                new Snapshot.Ship(s[X], s[Y], s[ANGLE], true, s[UP] != 0, s[SHIELD] > 0, 0, Double.POSITIVE_INFINITY);
        return new Snapshot(ship, sprites, s[SCORE], Optional.empty(), Map.of());
    }

    private static void addShortLived(
            List<Snapshot.Sprite> sprites, double[] s, EntityPool pool, Kind kind, double lifetime) {
        pool.each(s, at -> {
            double life = s[at + EntityPool.LIFE];
            double radius = kind == Kind.SAUCER ? SAUCER_RADIUS : 0;
            sprites.add(Snapshot.Sprite.of(
                    kind, s, at, radius, lifetime - life, kind == Kind.PARTICLE ? life / lifetime : 1, 0));
        });
    }
}
