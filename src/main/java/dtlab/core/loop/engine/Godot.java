package dtlab.core.loop.engine;

import dtlab.core.loop.Callback;
import dtlab.core.loop.Loop;
import dtlab.core.loop.LoopFeature;
import dtlab.core.loop.LoopSettings;
import dtlab.core.loop.listing.FrameNumbers;
import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Smooths the frame, nudges it to keep the steps in a steady rhythm, and drops the steps past its limit. The time scale
 * comes last, so it changes the size of the steps and never their number. Its clock readings are unsigned, so a
 * clock that went back would give a frame too long for its count of steps, with no defined result.
 */
public final class Godot extends Engine {
    private static final EngineOption RATE = EngineOption.whole("physics_ticks_per_second", 60, 1, 1000);
    private static final EngineOption MOST_STEPS = EngineOption.whole("max_physics_steps_per_frame", 8, 1, 1_000_000);
    private static final EngineOption JITTER_FIX = EngineOption.number("physics_jitter_fix", 0.5, 0, 100);
    private static final EngineOption INTERPOLATION = EngineOption.toggle("physics_interpolation", false);
    private static final EngineOption SMOOTHING = EngineOption.toggle("delta_smoothing", true);

    public Godot() {
        super("godot", "Godot 4", Evidence.RUN, RATE, MOST_STEPS, JITTER_FIX, INTERPOLATION, SMOOTHING);
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        double most = MOST_STEPS.in(settings.engine());
        code.read()
                .ifSetBack("overflow()")
                .subtract("delta")
                .line(
                        Action.SMOOTH,
                        "delta = smooth_and_fix_jitter(delta)",
                        frame -> frame.budget().added());
        if (settings.callback() == Callback.UPDATE) {
            code.line(
                            Action.CLAMP,
                            "delta -= steps_beyond(" + (long) most + ") * STEP",
                            frame -> kept(frame.budget(), most))
                    .line(Action.SCALE, "delta *= time_scale", FrameNumbers::dt)
                    .update("_process(delta)")
                    .draw();
        } else {
            code.line(Action.SIZE, "step = STEP * time_scale", FrameNumbers::step)
                    .fill("acc += delta", most)
                    .drain("acc", "STEP", most, "_physics_process(step)")
                    .line(Action.DROP, "acc %= STEP")
                    .draw("acc / STEP");
        }
    }

    /** The frame's length without the steps past the limit. */
    private static double kept(FrameNumbers.Budget budget, double most) {
        double due = Math.rint((budget.total() - budget.left()) / budget.period());
        return budget.added() - Math.max(0, due - most) * budget.period();
    }

    @Override
    public Loop create(LoopSettings settings) {
        Map<String, Double> values = settings.engine();
        double step = 1 / RATE.in(values);
        long most = (long) MOST_STEPS.in(values);
        boolean smooths = SMOOTHING.isOn(values);
        var clock = new TickCounter(1e6);
        var smoother = new GodotSmoother();
        var sync = new GodotSync(RATE.in(values), INTERPOLATION.isOn(values) ? 0 : JITTER_FIX.in(values));
        return endedBySetBack(frame -> {
            double micros = clock.ticks(frame.raw());
            sync.advance((smooths ? smoother.smooth(micros) : micros) / 1e6);
            long steps = Math.min(sync.steps(), most);
            frame.dt((sync.delta() - (double) (sync.steps() - steps) * step) * frame.timeScale() + 0.0);
            frame.reportAccumulator(sync.delta(), step, sync.owed());
            frame.alpha(sync.owed() / step);
            call(settings.callback(), frame, steps, step * frame.timeScale());
        });
    }

    @Override
    public Text whyHeld() {
        return Message.of("engine.held.overflow");
    }

    @Override
    Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        return scale == 0
                ? Text.of("delta = 0 (time_scale = 0)")
                : Message.of("engine.godot.dt", Numbers.fineSpan(dt / scale), scale, Numbers.fineSpan(dt));
    }

    @Override
    public List<EngineCallback> hooks(Map<String, Double> values) {
        return List.of(
                EngineCallback.update("_process(delta)", "delta"),
                EngineCallback.fixed("_physics_process(delta)", "delta"));
    }

    @Override
    public boolean interpolates(Map<String, Double> values) {
        return INTERPOLATION.isOn(values);
    }

    @Override
    public Set<LoopFeature> features() {
        return Set.of(LoopFeature.TIME_SCALE, LoopFeature.INTERPOLATION);
    }
}
