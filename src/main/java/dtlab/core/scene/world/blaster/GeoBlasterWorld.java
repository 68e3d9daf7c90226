package dtlab.core.scene.world.blaster;

import static dtlab.core.scene.Slot.FIRE;
import static dtlab.core.scene.Slot.LEFT;
import static dtlab.core.scene.Slot.RIGHT;
import static dtlab.core.scene.Slot.UP;
import static dtlab.core.scene.Slot.VX;
import static dtlab.core.scene.Slot.VY;
import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;
import static dtlab.core.scene.world.blaster.EntityPool.LIFE;
import static dtlab.core.scene.world.blaster.GeoSlots.AGE;
import static dtlab.core.scene.world.blaster.GeoSlots.ANGLE;
import static dtlab.core.scene.world.blaster.GeoSlots.FIELD;
import static dtlab.core.scene.world.blaster.GeoSlots.ID;
import static dtlab.core.scene.world.blaster.GeoSlots.LEVEL;
import static dtlab.core.scene.world.blaster.GeoSlots.LIVES;
import static dtlab.core.scene.world.blaster.GeoSlots.MOST_LARGE_ROCKS;
import static dtlab.core.scene.world.blaster.GeoSlots.PARTICLES;
import static dtlab.core.scene.world.blaster.GeoSlots.RELOAD;
import static dtlab.core.scene.world.blaster.GeoSlots.SAUCERS;
import static dtlab.core.scene.world.blaster.GeoSlots.SAUCER_IN;
import static dtlab.core.scene.world.blaster.GeoSlots.SAUCER_RELOAD;
import static dtlab.core.scene.world.blaster.GeoSlots.SCORE;
import static dtlab.core.scene.world.blaster.GeoSlots.SHIPS_LOST;
import static dtlab.core.scene.world.blaster.GeoSlots.SHIP_AGE;
import static dtlab.core.scene.world.blaster.GeoSlots.SHOTS;

import dtlab.core.scene.ListingTemplate;
import dtlab.core.scene.Metrics;
import dtlab.core.scene.Notation;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The arcade game: shoot the rocks, dodge the saucers, and clear one level after another. The block is the ship. Every
 * object moves by its kind's step, which the {@link StepTimer} sets.
 */
public final class GeoBlasterWorld implements ArcadeWorld {
    private static final Param FIRST_ROCKS = new Param("rocks", 4, 0, MOST_LARGE_ROCKS, "");
    private static final Param FIRST_LIVES = new Param("lives", 3, 1, 9, "");

    public static final Scene SCENE = new Scene(
            "geo-blaster",
            Stream.concat(Kind.ALL.stream().map(Kind::factor), Stream.of(FIRST_ROCKS, FIRST_LIVES))
                    .toList(),
            GeoBlasterWorld::new);

    /** In rad/s and px/s². */
    private static final double TURN_RATE = 4;

    private static final double THRUST = 320;

    /** The ship's speed decays as e^(-DRAG * t), which holds it under THRUST / DRAG = 400 px/s. */
    private static final double DRAG = 0.8;

    private static final Countdown GUN = new Countdown(RELOAD, 0.2);
    private static final Countdown NEXT_SAUCER = new Countdown(SAUCER_IN, 7);
    private static final Countdown SAUCER_GUN = new Countdown(SAUCER_RELOAD, 0.9);
    private static final List<Kind> POOLED = Kind.ALL.subList(1, Kind.ALL.size());

    private final StepTimer timer;
    private final Spawner spawner;
    private final Collisions collisions;
    private final GameFlow flow;

    private GeoBlasterWorld(Map<String, Double> params, long seed) {
        timer = StepTimer.of(params);
        spawner = new Spawner((int) FIRST_ROCKS.in(params), seed);
        collisions = new Collisions(spawner);
        flow = new GameFlow((int) FIRST_LIVES.in(params), spawner);
    }

    @Override
    public Field field() {
        return FIELD;
    }

    @Override
    public double[] start() {
        double[] s = new double[PARTICLES.end()];
        flow.newGame(s);
        return s;
    }

    @Override
    public List<String> slotNames() {
        var names = new ArrayList<>(Slot.WITH_KEYS);
        names.add("angle");
        Kind.ALL.forEach(kind -> names.add(kind.stepName()));
        return names;
    }

    @Override
    public Map<String, Double> referenceParams() {
        return Kind.ALL.stream().collect(Collectors.toMap(kind -> kind.factor().name(), kind -> 1.0));
    }

    @Override
    public void control(double[] s, TimeStep step) {
        timer.setSteps(s, step);
        double seconds = StepTimer.seconds(s, Kind.SHIP);
        s[ANGLE] += (s[LEFT] - s[RIGHT]) * TURN_RATE * seconds;
        double push = s[UP] * THRUST * timer.timerSeconds(s, Kind.SHIP, step);
        s[VX] += StrictMath.cos(s[ANGLE]) * push;
        s[VY] += StrictMath.sin(s[ANGLE]) * push;
        // The integrator goes on to move the ship for dt. This is the rest of its step, which is none with the factor.
        s[X] += s[VX] * (seconds - step.dt());
        s[Y] += s[VY] * (seconds - step.dt());
    }

    @Override
    public ListingTemplate listingTemplate() {
        return new ListingTemplate(
                notation -> {
                    boolean countsFrames = !notation.forVelocities().equals(notation.forPositions())
                            && !timer.unscaled().contains(Kind.SHIP);
                    var lines = new ArrayList<>(timer.listing(notation));
                    lines.add("angle += (left-right) * " + perShipStep(TURN_RATE));
                    lines.add("push = up * "
                            + (countsFrames ? notation.velocityChange(Term.of(THRUST)) : perShipStep(THRUST)));
                    lines.add("vx += cos(angle) * push");
                    lines.add("vy += sin(angle) * push");
                    return lines;
                },
                notation -> List.of("x += " + perShipStep(Term.of("vx")), "y += " + perShipStep(Term.of("vy"))),
                List.of());
    }

    @Override
    public boolean highlights(String line) {
        return timer.unscaled().stream().map(StepTimer::unscaledLine).anyMatch(line::equals);
    }

    private static String perShipStep(double rate) {
        return perShipStep(Term.of(rate));
    }

    private static String perShipStep(Term rate) {
        var style = new Notation.Style(DESIGN_FPS, Kind.SHIP.stepName());
        return new Notation(style, style).distance(rate);
    }

    @Override
    public void afterStep(double[] s, TimeStep step) {
        timer.count(s, step);
        double kept = StrictMath.exp(-DRAG * Math.max(0, StepTimer.seconds(s, Kind.SHIP)));
        s[VX] *= kept;
        s[VY] *= kept;
        FIELD.wrap(s, 0);
        for (Kind kind : POOLED) {
            move(s, kind, step);
        }
        flow.advance(s, step.dt());
        fire(s, step);
        collisions.resolve(s);
    }

    private void move(double[] s, Kind kind, TimeStep step) {
        double seconds = StepTimer.seconds(s, kind);
        // A rock lasts until it is hit, and a saucer until it has crossed the field.
        double ageing = kind == Kind.ROCK ? 0 : kind == Kind.SAUCER ? seconds : timer.timerSeconds(s, kind, step);
        GeoSlots.pool(kind).each(s, at -> {
            s[at + X] += s[at + VX] * seconds;
            s[at + Y] += s[at + VY] * seconds;
            s[at + AGE] += seconds;
            s[at + LIFE] -= ageing;
            FIELD.wrap(s, at);
        });
    }

    private void fire(double[] s, TimeStep step) {
        if (GUN.isDue(s, timer.timerSeconds(s, Kind.SHIP, step), s[FIRE] != 0 && GameFlow.isFlying(s))) {
            spawner.missile(s);
        }
        SAUCERS.each(s, saucer -> {
            if (SAUCER_GUN.isDue(s, timer.timerSeconds(s, Kind.SAUCER, step), GameFlow.isFlying(s))) {
                spawner.saucerMissile(s, saucer);
            }
        });
        if (NEXT_SAUCER.isDue(s, step.velocityDt(), true)) {
            spawner.saucer(s);
        }
    }

    @Override
    public Map<String, Double> metrics(double[] s, double gameTime) {
        return Metrics.of("x", s[X])
                .and("y", s[Y])
                .and("shots", s[SHOTS])
                .and("score", s[SCORE])
                .and("lives", s[LIVES])
                .and("level", s[LEVEL])
                .done();
    }

    @Override
    public List<Reading> readings(double[] s, double[] ghost) {
        return List.of(new Reading(Reading.nameOf("score"), s[SCORE], Double.NaN, "", timer.alarm(s)));
    }

    @Override
    public Snapshot snapshot(double[] s) {
        var sprites = new ArrayList<Snapshot.Sprite>();
        for (Kind kind : POOLED) {
            GeoSlots.pool(kind)
                    .each(
                            s,
                            at -> sprites.add(Snapshot.Sprite.of(
                                    kind,
                                    s,
                                    at,
                                    kind == Kind.ROCK
                                            ? Collisions.rockRadius(s, at)
                                            : kind == Kind.SAUCER ? Collisions.SAUCER_RADIUS : 0,
                                    s[at + AGE],
                                    kind == Kind.PARTICLE ? s[at + LIFE] / Spawner.SPARK_SECONDS : 1,
                                    (int) s[at + ID])));
        }
        var ship = new Snapshot.Ship(
                s[X],
                s[Y],
                s[ANGLE],
                GameFlow.isFlying(s),
                s[UP] != 0,
                !GameFlow.canBeHit(s),
                (int) s[SHIPS_LOST],
                s[SHIP_AGE]);
        return new Snapshot(ship, sprites, s[SCORE], Optional.of(GameFlow.standing(s)), timer.paces(s));
    }
}
