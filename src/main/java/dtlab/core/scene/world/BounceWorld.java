package dtlab.core.scene.world;

import static dtlab.core.scene.Slot.FIRST_OWN;
import static dtlab.core.scene.Slot.VY;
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
 * A block dropped on a platform, keeping a share e of its speed at each bounce. Exactly, the flights form a geometric
 * series and it is at rest after t1 (1 + e) / (1 - e), where t1 is the first fall. Explicit Euler adds energy in every
 * step of flight, so it never settles.
 */
record BounceWorld(double height, double restitution, double gravity) implements World {
    private static final Param HEIGHT = Param.atLeast(0.001, "height", 160, "px");
    private static final Param RESTITUTION = new Param("restitution", 0.7, 0, 1, "");
    private static final Param GRAVITY = new Param("gravity", -1800, -Param.LARGEST, -0.001, "px/s²");

    static final Scene SCENE = new Scene(
            "bounce",
            List.of(HEIGHT, RESTITUTION, GRAVITY),
            (params, seed) -> new BounceWorld(HEIGHT.in(params), RESTITUTION.in(params), GRAVITY.in(params)));

    /** The highest y of the flight under way, and of the last one that ended. */
    private static final int RISING_TO = FIRST_OWN;

    private static final int HOP = FIRST_OWN + 1;

    @Override
    public double[] start() {
        return new double[] {0, height, 0, 0, height, height};
    }

    @Override
    public double ay(double x, double y) {
        return gravity;
    }

    @Override
    public void afterStep(double[] s, TimeStep step) {
        if (s[Y] < 0) {
            s[Y] = 0;
            s[VY] = s[VY] < 0 ? -restitution * s[VY] : s[VY];
            s[HOP] = s[RISING_TO];
            s[RISING_TO] = 0;
        }
        s[RISING_TO] = Math.max(s[RISING_TO], s[Y]);
    }

    @Override
    public double[] exact(double seconds) {
        double fall = Math.sqrt(-2 * height / gravity);
        if (seconds <= fall) {
            return new double[] {0, height + gravity * seconds * seconds / 2, 0, gravity * seconds, 0, height};
        }
        double e = restitution;
        double since = seconds - fall;
        // n whole flights take 2 t1 e (1 - e^n) / (1 - e), so e^n has fallen to this:
        double left = 1 - since * (1 - e) / (2 * fall * e);
        if (!(left > 0)) {
            return new double[HOP + 1];
        }
        double flights = Math.floor(e == 1 ? since / (2 * fall) : StrictMath.log(left) / StrictMath.log(e));
        double kept = StrictMath.pow(e, flights);
        double t = since - 2 * fall * (e == 1 ? flights : e * (1 - kept) / (1 - e));
        double launch = -gravity * fall * kept * e;
        return new double[] {
            0, Math.max(0, launch * t + gravity * t * t / 2), 0, launch + gravity * t, 0, height * kept * kept
        };
    }

    @Override
    public Map<String, Double> metrics(double[] s, double gameTime) {
        return Metrics.of("y", s[Y])
                .and("hop", s[HOP])
                .and("energyGain", energy(s) / energy(start()) - 1)
                .done();
    }

    @Override
    public List<Reading> readings(double[] s, double[] ghost) {
        boolean restless = ghost[HOP] == 0 && s[HOP] > 0.5;
        return List.of(
                Reading.pixels("hop", s[HOP], ghost[HOP]).withAlarm(restless, "draw.alarm.restless"),
                Reading.pixels("y", s[Y], ghost[Y]));
    }

    @Override
    public double energy(double[] s) {
        return World.super.energy(s) - gravity * s[Y];
    }

    @Override
    public String contactRule() {
        return "if (y < 0) { y = 0; if (vy < 0) vy = -restitution * vy }";
    }

    @Override
    public ListingTemplate listingTemplate() {
        return ListingTemplate.of(ListingTemplate.Axis.falling(gravity));
    }

    @Override
    public List<Prop> props(double[] s) {
        return List.of(new Prop.Level(height, Text.of(Numbers.brief(height) + " px")));
    }

    @Override
    public Text success(double[] s) {
        return s[HOP] <= 0.5 ? Message.of("finding.rests") : Text.EMPTY;
    }

    @Override
    public Viewpoint viewpoint() {
        return new Viewpoint(Viewpoint.TIME, Y, Viewpoint.Stance.STANDING, Viewpoint.Shape.WIDE, null);
    }
}
