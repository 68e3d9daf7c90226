package dtlab.core.scene.world;

import static dtlab.core.scene.Slot.AFTER_KEYS;
import static dtlab.core.scene.Slot.JUMP;
import static dtlab.core.scene.Slot.JUMP_PRESSED;
import static dtlab.core.scene.Slot.LEFT;
import static dtlab.core.scene.Slot.RIGHT;
import static dtlab.core.scene.Slot.VX;
import static dtlab.core.scene.Slot.VY;
import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;

import dtlab.core.scene.Extent;
import dtlab.core.scene.ListingTemplate;
import dtlab.core.scene.Metrics;
import dtlab.core.scene.Param;
import dtlab.core.scene.Prop;
import dtlab.core.scene.Reading;
import dtlab.core.scene.Scene;
import dtlab.core.scene.Slot;
import dtlab.core.scene.Term;
import dtlab.core.scene.TimeStep;
import dtlab.core.scene.Viewpoint;
import dtlab.core.scene.World;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A playable platform runner: left, right and jump, over a gap and two steps. Three switches build in the usual
 * mistakes: {@code held} jumps whenever the key is down instead of when it goes down, {@code guard} 0 jumps in mid-air,
 * and {@code jumpTimesDt} scales the jump's velocity as if it were a force.
 */
final class DashWorld implements World {
    private static final Param GAP = new Param("gap", 150, 1, 350, "px");
    private static final Param HELD = Param.toggle("held", 0);
    private static final Param GUARD = Param.toggle("guard", 1);
    private static final Param TIMES_DT = Param.toggle("jumpTimesDt", 0);

    static final Scene SCENE = new Scene(
            "dash",
            List.of(Param.SPEED, Param.JUMP_VELOCITY, Param.GRAVITY, GAP, HELD, GUARD, TIMES_DT),
            (params, seed) -> new DashWorld(params));

    private static final double GAP_AT = 400;
    private static final double PIT = -60;
    private static final double END = 1200;
    private static final double DEEP = -80;

    /** The rate at which a jump wrongly multiplied by dt was tuned to look right. */
    private static final double TUNED_FPS = 60;

    /** A wall stops the block this far before its face, so that it stays over its own platform. */
    private static final double SKIN = 1e-6;

    private static final int ON_GROUND = AFTER_KEYS;
    private static final int LAST_X = AFTER_KEYS + 1;
    private static final int LAST_Y = AFTER_KEYS + 2;
    private static final int JUMPS = AFTER_KEYS + 3;
    private static final int APEX = AFTER_KEYS + 4;
    private static final int LAST_VY = AFTER_KEYS + 5;

    private final double speed;
    private final double jumpVelocity;
    private final double gravity;
    private final boolean held;
    private final boolean guard;
    private final boolean timesDt;

    /** Platform i reaches from edges[i] to edges[i + 1], at the height tops[i]. */
    private final double[] edges;

    private final double[] tops = {0, PIT, 0, 50, 100, 0};

    private DashWorld(Map<String, Double> params) {
        speed = Param.SPEED.in(params);
        jumpVelocity = Param.JUMP_VELOCITY.in(params);
        gravity = Param.GRAVITY.in(params);
        held = HELD.in(params) != 0;
        guard = GUARD.in(params) != 0;
        timesDt = TIMES_DT.in(params) != 0;
        edges = new double[] {0, GAP_AT, GAP_AT + GAP.in(params), 900, 1000, 1100, END};
    }

    @Override
    public double[] start() {
        double[] s = new double[LAST_VY + 1];
        s[ON_GROUND] = 1;
        return s;
    }

    @Override
    public List<String> keys() {
        return List.of("left", "right", "jump");
    }

    @Override
    public List<String> slotNames() {
        return Stream.concat(Slot.WITH_KEYS.stream(), Stream.of("onGround")).toList();
    }

    @Override
    public void control(double[] s, TimeStep step) {
        s[VX] = (s[RIGHT] - s[LEFT]) * speed;
        if (s[held ? JUMP : JUMP_PRESSED] != 0 && (!guard || s[ON_GROUND] != 0)) {
            s[VY] = timesDt ? jumpVelocity * TUNED_FPS * step.dt() : jumpVelocity;
        }
    }

    @Override
    public double ay(double x, double y) {
        return gravity;
    }

    @Override
    public void afterStep(double[] s, TimeStep step) {
        s[X] = Math.max(0, Math.min(END - SKIN, s[X]));
        int platform = platformAt(s[LAST_X]);
        int direction = s[X] > s[LAST_X] ? 1 : -1;
        while (platform != platformAt(s[X])) {
            double edge = edges[direction > 0 ? platform + 1 : platform];
            double heightAtEdge = s[LAST_Y] + (s[Y] - s[LAST_Y]) * (edge - s[LAST_X]) / (s[X] - s[LAST_X]);
            if (Math.max(heightAtEdge, tops[platform]) < tops[platform + direction] - SKIN) {
                s[X] = edge - direction * SKIN;
            } else {
                platform += direction;
            }
        }
        boolean landed = s[Y] <= tops[platform] + SKIN && s[VY] <= 0;
        s[Y] = landed ? tops[platform] : Math.max(s[Y], tops[platform]);
        s[VY] = landed ? 0 : s[VY];
        s[JUMPS] += s[VY] > 0 && s[VY] > s[LAST_VY] + SKIN ? 1 : 0;
        s[ON_GROUND] = landed ? 1 : 0;
        s[APEX] = Math.max(s[APEX], s[Y]);
        s[LAST_X] = s[X];
        s[LAST_Y] = s[Y];
        s[LAST_VY] = s[VY];
    }

    private int platformAt(double x) {
        int platform = 0;
        while (platform < tops.length - 1 && x >= edges[platform + 1]) {
            platform++;
        }
        return platform;
    }

    @Override
    public double @Nullable [] exact(double seconds) {
        return null;
    }

    @Override
    public Map<String, Double> metrics(double[] s, double gameTime) {
        return Metrics.of("x", s[X])
                .and("y", s[Y])
                .and("jumps", s[JUMPS])
                .and("apex", s[APEX])
                .and("cleared", platformAt(s[X]) > 1 ? 1 : 0)
                .done();
    }

    @Override
    public List<Reading> readings(double[] s, double[] ghost) {
        return List.of(
                Reading.of("jumps", s[JUMPS], ghost[JUMPS], "").withAlarm(s[Y] <= PIT, "draw.alarm.fell"),
                Reading.pixels("apex", s[APEX], ghost[APEX]));
    }

    @Override
    public double energy(double[] s) {
        return World.super.energy(s) - gravity * s[Y];
    }

    @Override
    public ListingTemplate listingTemplate() {
        String condition = (held ? "jump" : "jumpPressed") + (guard ? " && onGround" : "");
        return new ListingTemplate(
                notation -> List.of(
                        "vx = (right - left) * " + Numbers.exact(speed),
                        "if (" + condition + ")",
                        "  vy = "
                                + (timesDt
                                        ? notation.distance(Term.of(jumpVelocity * TUNED_FPS))
                                        : Numbers.exact(jumpVelocity))),
                notation -> List.of("x += " + notation.distance("vx")),
                List.of(ListingTemplate.Axis.falling(gravity)));
    }

    @Override
    public List<Prop> props(double[] s) {
        return IntStream.range(0, tops.length)
                .<Prop>mapToObj(i -> new Prop.Solid(edges[i], DEEP, edges[i + 1], tops[i]))
                .toList();
    }

    @Override
    public Text success(double[] s) {
        return platformAt(s[X]) > 1 ? Message.of("finding.cleared") : Text.EMPTY;
    }

    @Override
    public Viewpoint viewpoint() {
        return new Viewpoint(X, Y, Viewpoint.Stance.STANDING, Viewpoint.Shape.WIDE, new Extent(0, DEEP, END, 250));
    }
}
