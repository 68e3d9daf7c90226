package dtlab.core.loop.engine;

import dtlab.core.loop.Callback;
import dtlab.core.loop.FramePlan;
import dtlab.core.loop.Loop;
import dtlab.core.loop.LoopFeature;
import dtlab.core.loop.LoopSettings;
import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Takes only fixed steps, 240 a frame at most, and keeps the rest owed unless the game resets it. In milliseconds. */
public final class MainLoopJs extends Engine {
    private static final int PANIC_STEPS = 240;
    private static final EngineOption STEP = EngineOption.step("simulationTimestep", 1.0 / 60);
    /** Whether the game answers a panic by calling the function of this name. */
    private static final EngineOption RESET = EngineOption.toggle("resetFrameDelta", false);

    public MainLoopJs() {
        super("mainloop-js", "MainLoop.js 1.0.4", Evidence.RUN, STEP, RESET);
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        code.read()
                .ifSetBack("return")
                .subtract("elapsed")
                .fill("frameDelta += elapsed", PANIC_STEPS)
                .drain("frameDelta", "STEP", PANIC_STEPS, "update(STEP)")
                .draw("min(1, frameDelta / STEP)");
        if (RESET.isOn(settings.engine())) {
            code.line(Action.DROP, "if (n >= " + PANIC_STEPS + ") resetFrameDelta()");
        }
    }

    @Override
    public Loop create(LoopSettings settings) {
        double step = STEP.in(settings.engine());
        double period = millis(step);
        boolean resets = RESET.isOn(settings.engine());
        var accumulator = new NaiveAccumulator();
        var wait = new ClockWait();
        return new Loop() {
            @Override
            public boolean skips(double raw) {
                return wait.holds(raw, 0);
            }

            @Override
            public void plan(FramePlan frame) {
                double raw = Math.max(0, frame.raw());
                frame.dt(Double.NaN);
                frame.run(accumulator.drain(millis(raw), period, PANIC_STEPS), step);
                frame.alpha(accumulator.owed() / period);
                if (resets && frame.steps() == PANIC_STEPS) {
                    accumulator.reset();
                }
                frame.reportAccumulator(raw, step, accumulator.owed() / 1000);
            }
        };
    }

    @Override
    Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        return Message.of("engine.mainloop.dt", PANIC_STEPS);
    }

    @Override
    public List<EngineCallback> hooks(Map<String, Double> values) {
        return List.of(EngineCallback.inMillis(Callback.FIXED, "update(delta)"));
    }

    @Override
    public Set<LoopFeature> features() {
        return Set.of(LoopFeature.INTERPOLATION);
    }
}
