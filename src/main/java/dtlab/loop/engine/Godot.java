package dtlab.loop.engine;

import dtlab.loop.Loop;
import dtlab.loop.LoopSettings;
import dtlab.text.Message;
import dtlab.text.Numbers;
import dtlab.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Smooths the frame, nudges it to keep the steps in a steady rhythm, and drops the steps past its limit. The time scale
 * comes last, so it changes the size of the steps and never their number.
 */
public final class Godot extends Engine {
    private static final Option RATE = Option.whole("physics_ticks_per_second", 60, 1, 1000);
    private static final Option MOST_STEPS = Option.whole("max_physics_steps_per_frame", 8, 1, 1_000_000);
    private static final Option JITTER_FIX = Option.number("physics_jitter_fix", 0.5, 0, 100);
    private static final Option INTERPOLATION = Option.toggle("physics_interpolation", false);
    private static final Option SMOOTHING = Option.toggle("delta_smoothing", true);

    public Godot() {
        super("godot", "Godot 4", Evidence.RUN, RATE, MOST_STEPS, JITTER_FIX, INTERPOLATION, SMOOTHING);
    }

    @Override
    public Loop create(LoopSettings settings) {
        Map<String, Double> values = settings.engine();
        double step = 1 / RATE.in(values);
        long most = (long) MOST_STEPS.in(values);
        boolean smooths = SMOOTHING.isOn(values);
        var clock = new Counter(1e6);
        var smoother = new GodotSmoother();
        var sync = new GodotSync(RATE.in(values), INTERPOLATION.isOn(values) ? 0 : JITTER_FIX.in(values));
        return tick -> {
            double micros = clock.ticks(tick.raw());
            sync.advance((smooths ? smoother.smooth(micros) : micros) / 1e6);
            long steps = Math.min(sync.steps(), most);
            tick.dt((sync.delta() - (double) (sync.steps() - steps) * step) * tick.timeScale() + 0.0);
            tick.owe(sync.delta(), step, sync.owed());
            tick.alpha(sync.owed() / step);
            call(settings.callback(), tick, steps, step * tick.timeScale());
        };
    }

    @Override
    public Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        return scale == 0
                ? Text.of("delta = 0 (time_scale = 0)")
                : Message.of("engine.godot.dt", Numbers.fineSpan(dt / scale), scale, Numbers.fineSpan(dt));
    }

    @Override
    public List<Hook> hooks(Map<String, Double> values) {
        return List.of(Hook.update("_process(delta)", "delta"), Hook.fixed("_physics_process(delta)", "delta"));
    }

    @Override
    public boolean interpolates(Map<String, Double> values) {
        return INTERPOLATION.isOn(values);
    }

    @Override
    public Set<String> settings() {
        return Set.of("timeScale", "display");
    }
}
