package dtlab.core.scene.world;

import static dtlab.core.scene.Slot.FIRST_OWN;
import static dtlab.core.scene.Slot.VY;
import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;

import dtlab.core.scene.ListingTemplate;
import dtlab.core.scene.Metrics;
import dtlab.core.scene.Param;
import dtlab.core.scene.Prop;
import dtlab.core.scene.Reading;
import dtlab.core.scene.Scene;
import dtlab.core.scene.TimeStep;
import dtlab.core.scene.Viewpoint;
import dtlab.core.scene.World;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;

/**
 * The block runs and jumps again as soon as it lands, unless it jumps only {@code once}. Exactly, y = v t + g t^2 / 2 within each jump, which peaks at
 * v^2 / (2 |g|) and lasts 2 v / |g|. A {@code ledge} above 0 is a height that the first jump makes or misses.
 */
record JumpWorld(double speed, double jumpVelocity, double gravity, double ledge, boolean once) implements World {
    private static final Param LEDGE = Param.atLeast(0, "ledge", 0, "px");

    static final Scene SCENE = scene("jump", false);
    static final Scene SINGLE = scene("single-jump", true);

    private static Scene scene(String name, boolean once) {
        return new Scene(
                name,
                List.of(Param.SPEED, Param.JUMP_VELOCITY, Param.GRAVITY, LEDGE),
                (params, seed) -> new JumpWorld(
                        Param.SPEED.in(params),
                        Param.JUMP_VELOCITY.in(params),
                        Param.GRAVITY.in(params),
                        LEDGE.in(params),
                        once));
    }

    /** Height in px that counts as the floor, so that rounding cannot delay a landing by a step. */
    private static final double FLOOR = 1e-6;

    private static final int APEX = FIRST_OWN;
    private static final int LANDINGS = FIRST_OWN + 1;

    @Override
    public double[] start() {
        return new double[] {0, 0, speed, jumpVelocity, 0, 0};
    }

    @Override
    public double ay(double x, double y) {
        return gravity;
    }

    @Override
    public void afterStep(double[] s, TimeStep step) {
        if (s[Y] <= FLOOR && s[VY] < 0) {
            s[Y] = 0;
            s[VY] = once ? 0 : jumpVelocity;
            s[LANDINGS]++;
        } else if (s[LANDINGS] == 0 && s[Y] > s[APEX]) {
            s[APEX] = s[Y];
        }
    }

    @Override
    public double[] exact(double seconds) {
        double t = seconds;
        if (gravity < 0) {
            double flight = flightSeconds();
            if (once && seconds >= flight) {
                return new double[] {speed * seconds, 0, speed, 0};
            }
            t = flight == 0 ? 0 : Math.max(0, seconds - flight * Math.floor(seconds / flight + 1e-9));
        }
        return new double[] {speed * seconds, jumpVelocity * t + gravity * t * t / 2, speed, jumpVelocity + gravity * t
        };
    }

    private double flightSeconds() {
        return -2 * jumpVelocity / gravity;
    }

    /** A quarter more than the flight, so that a lane that lands late is seen to land. */
    @Override
    public double naturalSeconds() {
        return once && gravity < 0 && jumpVelocity > 0 ? 1.25 * flightSeconds() : Double.NaN;
    }

    @Override
    public Text success(double[] s) {
        return ledge > 0 && madeLedge(s) ? Message.of("finding.ledge") : Text.EMPTY;
    }

    @Override
    public Viewpoint viewpoint() {
        return new Viewpoint(X, Y, Viewpoint.Stance.STANDING, Viewpoint.Shape.TALL, null);
    }

    private double exactApex() {
        return gravity < 0 ? -jumpVelocity * jumpVelocity / (2 * gravity) : Double.NaN;
    }

    private static boolean peaked(double[] s) {
        return s[LANDINGS] > 0 || s[Y] < s[APEX];
    }

    private boolean madeLedge(double[] s) {
        return s[APEX] >= ledge - FLOOR;
    }

    @Override
    public Map<String, Double> metrics(double[] s, double gameTime) {
        Metrics metrics = Metrics.of("x", s[X]).and("apex", s[APEX]);
        return (ledge > 0 ? metrics.and("madeLedge", madeLedge(s) ? 1 : 0) : metrics).done();
    }

    @Override
    public List<Reading> readings(double[] s, double[] ghost) {
        boolean peaked = peaked(s);
        return List.of(
                Reading.pixels("apex", s[APEX], peaked ? exactApex() : Double.NaN)
                        .withAlarm(peaked && !madeLedge(s), "draw.alarm.ledge"),
                Reading.pixels("x", s[X], ghost[X]));
    }

    @Override
    public double energy(double[] s) {
        return World.super.energy(s) - gravity * s[Y];
    }

    @Override
    public String contactRule() {
        return "if (y <= " + Numbers.exact(FLOOR) + " && vy < 0) { y = 0; vy = " + (once ? "0" : "jumpVelocity") + " }";
    }

    @Override
    public ListingTemplate listingTemplate() {
        return ListingTemplate.running(speed, ListingTemplate.Axis.falling(gravity));
    }

    @Override
    public List<Prop> props(double[] s) {
        return ledge > 0 ? List.of(new Prop.Level(ledge, Message.of("draw.level.ledge", ledge))) : List.of();
    }
}
