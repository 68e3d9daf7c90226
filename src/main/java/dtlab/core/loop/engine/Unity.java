package dtlab.core.loop.engine;

import dtlab.core.loop.Accumulator;
import dtlab.core.loop.Callback;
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

/**
 * Cuts the frame to {@code maximumDeltaTime}, scales it, and spends it in fixed steps whose size no time scale changes.
 * The loop is closed source, so that order is assumed, its rounding is unknown, and steps are counted exactly.
 */
public final class Unity extends Engine {
    private static final EngineOption STEP = EngineOption.step("fixedDeltaTime", 0.02);
    private static final EngineOption LONGEST = EngineOption.cap("maximumDeltaTime", 0.3333333);
    /** Not a setting of Unity's: it stands for the other reading of its manual. */
    private static final EngineOption SCALE_FIRST = EngineOption.toggle("scaleFirst", false);

    public Unity() {
        super("unity", "Unity 6", Evidence.DOCS, STEP, LONGEST, SCALE_FIRST);
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        order(settings.engine()).write(code.measureForward("deltaTime"), "deltaTime", "maximumDeltaTime", "timeScale");
        if (settings.callback() == Callback.UPDATE) {
            code.update("Update()").draw();
        } else {
            code.line(Action.FILL, "acc += deltaTime")
                    .drain("acc", "fixedDeltaTime", Double.POSITIVE_INFINITY, "FixedUpdate()")
                    .draw("acc / fixedDeltaTime");
        }
    }

    @Override
    public Loop create(LoopSettings settings) {
        double step = STEP.in(settings.engine());
        CutAndScale order = order(settings.engine());
        var accumulator = new Accumulator();
        return frame -> {
            frame.dt(order.apply(Math.max(0, frame.raw()), frame.timeScale()));
            accumulator.add(frame.dt());
            long steps = accumulator.wholeSteps(step);
            accumulator.take(steps, step);
            frame.reportAccumulator(frame.dt(), step, accumulator.owed());
            frame.alpha(accumulator.owed() / step);
            call(settings.callback(), frame, steps, step);
        };
    }

    private static CutAndScale order(Map<String, Double> values) {
        return new CutAndScale(Math.max(LONGEST.in(values), STEP.in(values)), SCALE_FIRST.isOn(values));
    }

    @Override
    Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        return order(values).explain("Time.deltaTime", raw, scale, dt);
    }

    @Override
    public List<EngineCallback> hooks(Map<String, Double> values) {
        return List.of(
                EngineCallback.update("Update", "Time.deltaTime"),
                EngineCallback.fixed("FixedUpdate", "Time.fixedDeltaTime"));
    }

    @Override
    public Set<LoopFeature> features() {
        return Set.of(LoopFeature.TIME_SCALE, LoopFeature.INTERPOLATION);
    }

    @Override
    public Text assumption(Map<String, Double> values) {
        return Message.of(SCALE_FIRST.isOn(values) ? "engine.unity.assumed.scaleFirst" : "engine.unity.assumed");
    }
}
