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
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/**
 * Its dt is the mean of the last ten frames, leaving out any that is too long. For the first 120 frames, none counts as
 * longer than the target frame. Only Arcade physics has a time scale, and it is the inverse of ours. Times are in
 * milliseconds.
 */
public final class Phaser extends Engine {
    private static final EngineOption TARGET = EngineOption.number("target", 60, 1, 1000);
    private static final EngineOption LOWEST_FPS = EngineOption.number("min", 5, 0.001, 1000);
    private static final EngineOption HISTORY = EngineOption.whole("deltaHistory", 10, 1, 200);
    private static final EngineOption COOL_DOWN = EngineOption.whole("panicMax", 120, 0, 1_000_000);
    private static final EngineOption SMOOTH = EngineOption.toggle("smoothStep", true);
    private static final EngineOption ARCADE_FPS = EngineOption.number("fps", 60, 1, 1000);
    private static final EngineOption FIXED_STEP = EngineOption.toggle("fixedStep", true);

    public Phaser() {
        super(
                "phaser",
                "Phaser 3.90.0",
                Evidence.RUN,
                TARGET,
                LOWEST_FPS,
                HISTORY,
                COOL_DOWN,
                SMOOTH,
                ARCADE_FPS,
                FIXED_STEP);
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        Map<String, Double> values = settings.engine();
        code.measureForward("delta");
        if (SMOOTH.isOn(values)) {
            code.line(
                            Action.CLAMP,
                            "if (coolDown-- > 0) delta = min(delta, IDEAL)",
                            frame -> Math.min(
                                    Math.max(0, frame.raw()),
                                    frame.frame() <= COOL_DOWN.in(values)
                                            ? 1 / TARGET.in(values)
                                            : Double.POSITIVE_INFINITY))
                    .line(
                            Action.SMOOTH,
                            "delta = meanOfLast(" + (long) HISTORY.in(values) + ", delta)",
                            FrameNumbers::dt);
        }
        if (scales(settings.callback(), values)) {
            code.line(Action.SIZE, "period = STEP * world.timeScale", frame -> frame.step() / frame.timeScale())
                    .line(Action.FILL, "if (!world.isPaused) acc += delta")
                    .drain("acc", "period", Double.POSITIVE_INFINITY, "world.step(STEP)");
        } else {
            code.update(settings.callback() == Callback.UPDATE ? "update(now, delta)" : "world.step(delta)");
        }
        code.draw();
    }

    @Override
    public Loop create(LoopSettings settings) {
        Map<String, Double> values = settings.engine();
        DoubleUnaryOperator smoother = SMOOTH.isOn(values) ? new Smoother(values) : DoubleUnaryOperator.identity();
        boolean stepped = scales(settings.callback(), values);
        double step = 1 / ARCADE_FPS.in(values);
        var accumulator = new NaiveAccumulator();
        return frame -> {
            double delta = smoother.applyAsDouble(millis(Math.max(0, frame.raw())));
            frame.dt(delta / 1000);
            if (!stepped) {
                frame.run(1, frame.dt());
            } else if (frame.timeScale() == 0) {
                // Zero has no inverse: it stands for a paused world, which saves nothing up.
                frame.run(0, step);
                frame.reportAccumulator(0, step, accumulator.owed() / 1000);
            } else {
                double period = 1000 * step * (1 / frame.timeScale());
                frame.run(accumulator.drain(delta, period, NaiveAccumulator.ENDLESS), step);
                frame.reportAccumulator(frame.dt(), period / 1000, accumulator.owed() / 1000);
            }
        };
    }

    private static final class Smoother implements DoubleUnaryOperator {
        private final double ideal;
        private final double longest;
        private final double[] history;
        private int coolDown;
        private int cursor;

        Smoother(Map<String, Double> values) {
            ideal = 1000 / TARGET.in(values);
            longest = 1000 / LOWEST_FPS.in(values);
            coolDown = (int) COOL_DOWN.in(values);
            history = new double[(int) HISTORY.in(values)];
            Arrays.fill(history, ideal);
        }

        @Override
        public double applyAsDouble(double raw) {
            double trusted = raw;
            if (coolDown > 0) {
                coolDown--;
                trusted = Math.min(raw, ideal);
            }
            history[cursor] = trusted > longest ? Math.min(history[cursor], longest) : trusted;
            cursor = (cursor + 1) % history.length;
            // The order of this sum decides whether a frame of 1/60 s holds a step.
            double sum = 0;
            for (double each : history) {
                sum += each;
            }
            return sum / history.length;
        }
    }

    @Override
    Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        return SMOOTH.isOn(values)
                ? Message.of("engine.phaser.dt", HISTORY.in(values), Numbers.fineSpan(dt))
                : Text.of("delta = " + Numbers.fineSpan(dt));
    }

    @Override
    public List<EngineCallback> hooks(Map<String, Double> values) {
        return List.of(
                EngineCallback.inMillis(Callback.UPDATE, "update(time, delta)"),
                EngineCallback.fixed("Arcade step(delta)", "delta"));
    }

    @Override
    public boolean scales(Callback callback, Map<String, Double> values) {
        return callback == Callback.FIXED && FIXED_STEP.isOn(values);
    }
}
