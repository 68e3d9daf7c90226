package dtlab.core.loop.engine;

import dtlab.core.loop.Accumulator;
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
 * Scales the frame, cuts it to {@code maximumDeltaTime}, and spends it in fixed steps whose size no time scale changes.
 * The loop is closed source, so its rounding is unknown, and steps are counted exactly.
 */
public final class Unity extends Engine {
    private static final EngineOption STEP = EngineOption.step("fixedDeltaTime", 0.02);
    private static final EngineOption LONGEST = EngineOption.cap("maximumDeltaTime", 0.3333333);

    public Unity() {
        super("unity", "Unity 6", Evidence.DOCS, STEP, LONGEST);
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        code.measureForward("deltaTime")
                .line(Action.SCALE, "deltaTime *= timeScale", frame -> Math.max(0, frame.raw()) * frame.timeScale())
                .line(Action.CLAMP, "deltaTime = min(deltaTime, maximumDeltaTime)", FrameNumbers::dt);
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
        double longest = longest(settings.engine());
        var accumulator = new Accumulator();
        return frame -> {
            frame.dt(Math.min(Math.max(0, frame.raw()) * frame.timeScale(), longest));
            accumulator.add(frame.dt());
            long steps = accumulator.wholeSteps(step);
            accumulator.take(steps, step);
            frame.reportAccumulator(frame.dt(), step, accumulator.owed());
            frame.alpha(accumulator.owed() / step);
            call(settings.callback(), frame, steps, step);
        };
    }

    private static double longest(Map<String, Double> values) {
        return Math.max(LONGEST.in(values), STEP.in(values));
    }

    @Override
    Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        return Text.of("Time.deltaTime = min(" + Numbers.fineSpan(Math.max(0, raw)) + " × " + Numbers.brief(scale)
                + ", " + Numbers.fineSpan(longest(values)) + ") = " + Numbers.fineSpan(dt));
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
    public Text assumption() {
        return Message.of("engine.unity.assumed");
    }
}
