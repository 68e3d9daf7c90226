package dtlab.loop.engine;

import dtlab.loop.Callback;
import dtlab.loop.Loop;
import dtlab.loop.LoopSettings;
import dtlab.text.Message;
import dtlab.text.Numbers;
import dtlab.text.Text;
import java.util.List;
import java.util.Map;

/**
 * Passes any frame of up to a second whole, and replaces a longer one by one ideal frame. Its 3D physics takes one step
 * a frame and keeps the debt, so it runs at half speed at 30 FPS.
 */
public final class Cocos extends Engine {
    private static final Option FRAME_RATE = Option.number("frameRate", 60, 1, 1000);
    private static final Option THRESHOLD = Option.cap("DEBUG_DT_THRESHOLD", 1);
    private static final Option STEP = Option.step("fixedTimeStep", 1.0 / 60);
    private static final Option MOST_STEPS = Option.whole("maxSubSteps", 1, 1, 1_000_000);

    public Cocos() {
        super("cocos", "Cocos Creator 3.8.4", Evidence.RUN, FRAME_RATE, THRESHOLD, STEP, MOST_STEPS);
    }

    @Override
    public Loop create(LoopSettings settings) {
        Map<String, Double> values = settings.engine();
        double threshold = THRESHOLD.in(values);
        double ideal = 1000 / FRAME_RATE.in(values) / 1000;
        double step = STEP.in(values);
        long most = (long) MOST_STEPS.in(values);
        var debt = new Leftover();
        return tick -> {
            tick.dt(tick.raw() > threshold ? ideal : Math.max(0, tick.raw()));
            if (settings.callback() == Callback.UPDATE) {
                tick.run(1, tick.dt());
            } else {
                tick.run(debt.drain(tick.dt(), step, most), step);
                tick.owe(tick.dt(), step, debt.owed());
            }
        };
    }

    @Override
    public Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        return raw > THRESHOLD.in(values)
                ? Message.of(
                        "engine.cocos.dt",
                        Numbers.fineSpan(THRESHOLD.in(values)),
                        FRAME_RATE.in(values),
                        Numbers.fineSpan(dt))
                : Text.of("dt = " + Numbers.fineSpan(dt));
    }

    @Override
    public List<Hook> hooks(Map<String, Double> values) {
        return List.of(Hook.update("update(dt)", "dt"), Hook.fixed("PhysicsSystem", "dt"));
    }
}
