package dtlab.core.loop.engine;

import dtlab.core.loop.Callback;
import dtlab.core.loop.Loop;
import dtlab.core.loop.LoopFeature;
import dtlab.core.loop.LoopSettings;
import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Cuts the frame to {@code max_delta}, then scales it, and spends it in fixed steps. All in whole nanoseconds. */
public final class Bevy extends Engine {
    private static final double NANOS = 1e9;
    private static final EngineOption LONGEST = EngineOption.cap("max_delta", 0.25);
    private static final EngineOption STEP = EngineOption.step("timestep", 1.0 / 64);
    /** Not a setting of Bevy's: it stands for the order that Bevy changed to after 0.19. */
    private static final EngineOption SCALE_FIRST = EngineOption.toggle("speed_first", false);

    public Bevy() {
        super("bevy", "Bevy 0.19.1", Evidence.RUN, LONGEST, STEP, SCALE_FIRST);
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        inSeconds(settings.engine()).write(code.measureForward("delta"), "delta", "max_delta", "relative_speed");
        if (settings.callback() == Callback.UPDATE) {
            code.update("run(Update)").draw();
        } else {
            code.line(Action.FILL, "overstep += delta")
                    .drain("overstep", "timestep", Double.POSITIVE_INFINITY, "run(FixedUpdate)")
                    .draw("overstep / timestep");
        }
    }

    @Override
    public Loop create(LoopSettings settings) {
        var order =
                new CutAndScale(Math.rint(LONGEST.in(settings.engine()) * NANOS), SCALE_FIRST.isOn(settings.engine()));
        double step = Math.rint(STEP.in(settings.engine()) * NANOS);
        var clock = new TickCounter(NANOS);
        double[] overstep = {0};
        return frame -> {
            double delta = Math.rint(order.apply(clock.ticks(Math.max(0, frame.raw())), frame.timeScale()));
            long steps = (long) (overstep[0] + delta) / (long) step;
            overstep[0] += delta - (double) steps * step;
            frame.dt(delta / NANOS);
            frame.reportAccumulator(frame.dt(), step / NANOS, overstep[0] / NANOS);
            frame.alpha(overstep[0] / step);
            call(settings.callback(), frame, steps, step / NANOS);
        };
    }

    private static CutAndScale inSeconds(Map<String, Double> values) {
        return new CutAndScale(LONGEST.in(values), SCALE_FIRST.isOn(values));
    }

    @Override
    Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        return inSeconds(values).explain("delta", raw, scale, dt);
    }

    @Override
    public List<EngineCallback> hooks(Map<String, Double> values) {
        return List.of(
                EngineCallback.update("Update", "time.delta_secs()"),
                EngineCallback.fixed("FixedUpdate", "time.delta_secs()"));
    }

    @Override
    public Set<LoopFeature> features() {
        return Set.of(LoopFeature.TIME_SCALE, LoopFeature.INTERPOLATION);
    }
}
