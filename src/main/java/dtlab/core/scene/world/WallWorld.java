package dtlab.core.scene.world;

import static dtlab.core.scene.Slot.FIRST_OWN;
import static dtlab.core.scene.Slot.VX;
import static dtlab.core.scene.Slot.X;

import dtlab.core.scene.ListingTemplate;
import dtlab.core.scene.Metrics;
import dtlab.core.scene.Param;
import dtlab.core.scene.Prop;
import dtlab.core.scene.Reading;
import dtlab.core.scene.Scene;
import dtlab.core.scene.Slot;
import dtlab.core.scene.TimeStep;
import dtlab.core.scene.Viewpoint;
import dtlab.core.scene.World;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;

/**
 * The block runs at a wall; x is its front. Flawed on purpose, as most games are: it looks for an overlap only after
 * each step, so a step longer than wall and block together passes through.
 */
record WallWorld(double speed, double wallAt, double wallWidth, double blockSize) implements World {
    private static final Param WALL_AT = Param.atLeast(0, "wallAt", 400, "px");
    private static final Param WALL_WIDTH = Param.atLeast(0, "wallWidth", 16, "px");
    private static final Param BLOCK_SIZE = Param.atLeast(0, "blockSize", 32, "px");

    static final Scene SCENE = new Scene(
            "wall",
            List.of(Param.SPEED, WALL_AT, WALL_WIDTH, BLOCK_SIZE),
            (params, seed) -> new WallWorld(
                    Param.SPEED.in(params), WALL_AT.in(params), WALL_WIDTH.in(params), BLOCK_SIZE.in(params)));

    /** Share of a distance within which the block touches an edge without overlapping it, whatever the rounding. */
    private static final double TOUCH = 1e-10;

    private static final int STOPPED = FIRST_OWN;

    @Override
    public double[] start() {
        return new double[] {0, 0, speed, 0, 0};
    }

    @Override
    public void afterStep(double[] s, TimeStep step) {
        if (s[STOPPED] != 0 || (pastFace(s) && s[X] < (wallAt + wallWidth + blockSize) * (1 - TOUCH))) {
            s[X] = wallAt;
            s[VX] = 0;
            s[STOPPED] = 1;
        }
    }

    private boolean pastFace(double[] s) {
        return s[X] > wallAt * (1 + TOUCH);
    }

    @Override
    public double[] exact(double seconds) {
        boolean arrived = speed * seconds > wallAt;
        return new double[] {arrived ? wallAt : speed * seconds, 0, arrived ? 0 : speed, 0};
    }

    @Override
    public Map<String, Double> metrics(double[] s, double gameTime) {
        return Metrics.of("x", s[X]).and("tunnelled", pastFace(s) ? 1 : 0).done();
    }

    @Override
    public List<Reading> readings(double[] s, double[] ghost) {
        return List.of(Reading.pixels("x", s[X], ghost[X]).withAlarm(pastFace(s), "draw.alarm.tunnelled"));
    }

    @Override
    public Text success(double[] s) {
        return s[STOPPED] != 0 ? Message.of("finding.stopped") : Text.EMPTY;
    }

    @Override
    public Viewpoint viewpoint() {
        return new Viewpoint(X, Slot.Y, Viewpoint.Stance.LEADING, Viewpoint.Shape.WIDE, null);
    }

    @Override
    public double blockWidth() {
        return blockSize;
    }

    /** The block must overlap by a millionth of a pixel, so that rounding does not turn a touch into a hit. */
    @Override
    public String contactRule() {
        return "depth = x - wallAt; if (depth > 1e-6 && depth < wallWidth + blockSize - 1e-6) { x = wallAt; speed = 0 }";
    }

    @Override
    public ListingTemplate listingTemplate() {
        return ListingTemplate.running(speed);
    }

    @Override
    public List<Prop> props(double[] s) {
        return List.of(new Prop.Solid(wallAt, 0, wallAt + wallWidth, Double.POSITIVE_INFINITY));
    }
}
