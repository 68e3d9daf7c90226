package dtlab.core.scene.world.dash;

import static dtlab.core.scene.Slot.VY;
import static dtlab.core.scene.Slot.X;
import static dtlab.core.scene.Slot.Y;
import static dtlab.core.scene.world.dash.DashSlot.BITE;
import static dtlab.core.scene.world.dash.DashSlot.CLOCK;
import static dtlab.core.scene.world.dash.DashSlot.COUNT;
import static dtlab.core.scene.world.dash.DashSlot.FALLS;
import static dtlab.core.scene.world.dash.DashSlot.FINISHED;
import static dtlab.core.scene.world.dash.DashSlot.LAST_PLATFORM;
import static dtlab.core.scene.world.dash.DashSlot.LAST_VY;
import static dtlab.core.scene.world.dash.DashSlot.LAST_X;
import static dtlab.core.scene.world.dash.DashSlot.LAST_Y;
import static dtlab.core.scene.world.dash.DashSlot.ON_GROUND;
import static dtlab.core.scene.world.dash.DashSlot.PLATFORM;

import dtlab.core.scene.Extent;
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
import org.jspecify.annotations.Nullable;

/**
 * Block Dash: run and jump to the flag. The param {@code bug} plants one {@link TimingBug}, and {@code cure} takes it out
 * again. Gravity is part of {@link Movement}, because how it is stepped is one of the bugs, so all integrators agree here.
 */
public final class BlockDashWorld implements World {
    static final Param BUG = Param.choice(
                    "bug", 0, TimingBug.ALL.stream().map(TimingBug::id).toArray(String[]::new))
            .gameControl("dash.control.");
    private static final Param CURE = Param.toggle("cure", 0).gameControl("dash.control.");

    public static final Scene SCENE =
            new Scene("block-dash", List.of(BUG, CURE), (params, seed) -> new BlockDashWorld(params));

    private final TimingBug bug;
    private final boolean cured;
    private final Movement movement;

    private BlockDashWorld(Map<String, Double> params) {
        bug = TimingBug.ALL.get((int) BUG.in(params));
        cured = CURE.in(params) != 0;
        movement = new Movement(cured ? null : bug);
    }

    /** The chosen bug, cured or not. */
    public TimingBug bug() {
        return bug;
    }

    public boolean isCured() {
        return cured;
    }

    @Override
    public double[] start() {
        double[] s = new double[COUNT];
        s[X] = Level.CHECKPOINTS.get(0);
        s[LAST_X] = s[X];
        s[ON_GROUND] = 1;
        return s;
    }

    @Override
    public List<String> keys() {
        return List.of("left", "right", "jump");
    }

    @Override
    public List<String> slotNames() {
        return DashSlot.NAMES;
    }

    @Override
    public void control(double[] s, TimeStep step) {
        movement.step(s, step);
    }

    @Override
    public void afterStep(double[] s, TimeStep step) {
        BiteDetector.inspectJump(s, step);
        Collisions.resolve(s);
        BiteDetector.inspectMove(s, step.dt());
        Scoring.update(s, step.dt());
        s[LAST_X] = s[X];
        s[LAST_Y] = s[Y];
        s[LAST_VY] = s[VY];
        s[LAST_PLATFORM] = s[PLATFORM];
    }

    @Override
    public double @Nullable [] exact(double seconds) {
        return null;
    }

    @Override
    public Map<String, Double> metrics(double[] s, double gameTime) {
        return Metrics.of("x", s[X])
                .and("y", s[Y])
                .and("coins", new DashState(s).coins())
                .and("falls", s[FALLS])
                .and("finished", s[FINISHED])
                .and("clock", s[CLOCK])
                .and("bitten", s[BITE] != 0 ? 1 : 0)
                .done();
    }

    @Override
    public List<Reading> readings(double[] s, double[] ghost) {
        var state = new DashState(s);
        Text alarm = state.bite().map(Bite::message).orElse(Text.EMPTY);
        return List.of(new Reading(Reading.nameOf("coins"), state.coins(), Double.NaN, "", alarm));
    }

    @Override
    public Text success(double[] s) {
        var state = new DashState(s);
        return state.finished()
                ? Message.of("dash.finished", Numbers.fixed(state.clock(), 2), state.coins(), Level.COINS.size())
                : Text.EMPTY;
    }

    @Override
    public double energy(double[] s) {
        return World.super.energy(s) - Movement.GRAVITY * s[Y];
    }

    @Override
    public ListingTemplate listingTemplate() {
        return new ListingTemplate(movement::listing, notation -> List.of(), List.of());
    }

    @Override
    public boolean highlights(String line) {
        return bug.isIn(line);
    }

    @Override
    public List<Prop> props(double[] s) {
        return Level.SOLIDS.stream()
                .<Prop>map(solid -> new Prop.Solid(solid.left(), solid.bottom(), solid.right(), solid.top()))
                .toList();
    }

    @Override
    public Viewpoint viewpoint() {
        return new Viewpoint(
                X,
                Y,
                Viewpoint.Stance.STANDING,
                Viewpoint.Shape.WIDE,
                new Extent(0, Level.PIT_DEPTH, Level.LENGTH, 320));
    }
}
