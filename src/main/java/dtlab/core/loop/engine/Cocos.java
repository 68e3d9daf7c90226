package dtlab.core.loop.engine;

import dtlab.core.loop.Callback;
import dtlab.core.loop.Loop;
import dtlab.core.loop.LoopSettings;
import dtlab.core.loop.listing.FrameNumbers;
import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;

/**
 * Passes any frame of up to a second unchanged, and replaces a longer one by one ideal frame. Its 3D physics takes at
 * most one step a frame and leaves the rest in its accumulator, so it runs at half speed at 30 FPS.
 */
public final class Cocos extends Engine {
    private static final EngineOption FRAME_RATE = EngineOption.number("frameRate", 60, 1, 1000);
    private static final EngineOption THRESHOLD = EngineOption.cap("DEBUG_DT_THRESHOLD", 1);
    private static final EngineOption STEP = EngineOption.step("fixedTimeStep", 1.0 / 60);
    private static final EngineOption MOST_STEPS = EngineOption.whole("maxSubSteps", 1, 1, 1_000_000);
    /** Not a setting of Cocos's: whether the lane's frames are a screen's refreshes, from which the pacer picks ticks. */
    private static final EngineOption WEB_PACER = EngineOption.toggle("webPacer", false);

    public Cocos() {
        super("cocos", "Cocos Creator 3.8.4", Evidence.RUN, FRAME_RATE, THRESHOLD, STEP, MOST_STEPS, WEB_PACER);
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        code.read();
        if (WEB_PACER.isOn(settings.engine())) {
            code.line(Action.PACE, "if (!inNewSlot(now, 1/frameRate)) return");
        }
        code.subtractForward("dt")
                .line(Action.CLAMP, "if (dt > DEBUG_DT_THRESHOLD) dt = 1/frameRate", FrameNumbers::dt);
        if (settings.callback() == Callback.UPDATE) {
            code.update("update(dt)");
        } else {
            double most = MOST_STEPS.in(settings.engine());
            code.fill("acc += dt", most).drain("acc", "fixedTimeStep", most, "physics.step(fixedTimeStep)");
        }
        code.draw();
    }

    @Override
    public Loop create(LoopSettings settings) {
        Map<String, Double> values = settings.engine();
        double threshold = THRESHOLD.in(values);
        double ideal = 1000 / FRAME_RATE.in(values) / 1000;
        double step = STEP.in(values);
        long most = (long) MOST_STEPS.in(values);
        var accumulator = new NaiveAccumulator();
        Loop ticks = frame -> {
            frame.dt(frame.raw() > threshold ? ideal : Math.max(0, frame.raw()));
            if (settings.callback() == Callback.UPDATE) {
                frame.run(1, frame.dt());
            } else {
                frame.run(accumulator.drain(frame.dt(), step, most), step);
                frame.reportAccumulator(frame.dt(), step, accumulator.owed());
            }
        };
        return WEB_PACER.isOn(values) ? new CocosWebPacer(ticks, FRAME_RATE.in(values)) : ticks;
    }

    @Override
    public boolean wasRunWith(EngineOption option) {
        return option.equals(WEB_PACER);
    }

    @Override
    Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        return raw > THRESHOLD.in(values)
                ? Message.of(
                        "engine.cocos.dt",
                        Numbers.fineSpan(THRESHOLD.in(values)),
                        FRAME_RATE.in(values),
                        Numbers.fineSpan(dt))
                : Text.of("dt = " + Numbers.fineSpan(dt));
    }

    @Override
    public List<EngineCallback> hooks(Map<String, Double> values) {
        return List.of(EngineCallback.update("update(dt)", "dt"), EngineCallback.fixed("PhysicsSystem", "dt"));
    }
}
