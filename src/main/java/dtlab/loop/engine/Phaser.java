package dtlab.loop.engine;

import dtlab.loop.Callback;
import dtlab.loop.Loop;
import dtlab.loop.LoopSettings;
import dtlab.text.Message;
import dtlab.text.Numbers;
import dtlab.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/**
 * Hands out the mean of the last ten frames, leaving out any that is too long, and distrusts slow frames altogether at
 * the start. Only Arcade physics has a time scale, and it is the inverse of ours. All in milliseconds.
 */
public final class Phaser extends Engine {
    private static final Option TARGET = Option.number("target", 60, 1, 1000);
    private static final Option LOWEST_FPS = Option.number("min", 5, 0.001, 1000);
    private static final Option HISTORY = Option.whole("deltaHistory", 10, 1, 200);
    private static final Option COOL_DOWN = Option.whole("panicMax", 120, 0, 1_000_000);
    private static final Option SMOOTH = Option.toggle("smoothStep", true);
    private static final Option ARCADE_FPS = Option.number("fps", 60, 1, 1000);
    private static final Option FIXED_STEP = Option.toggle("fixedStep", true);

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
    public Loop create(LoopSettings settings) {
        Map<String, Double> values = settings.engine();
        DoubleUnaryOperator smoother = SMOOTH.isOn(values) ? new Smoother(values) : DoubleUnaryOperator.identity();
        boolean stepped = scales(settings.callback(), values);
        double step = 1 / ARCADE_FPS.in(values);
        var debt = new Leftover();
        return tick -> {
            double delta = smoother.applyAsDouble(millis(Math.max(0, tick.raw())));
            tick.dt(delta / 1000);
            if (!stepped) {
                tick.run(1, tick.dt());
            } else if (tick.timeScale() == 0) {
                // Zero has no inverse: it stands for a paused world, which saves nothing up.
                tick.run(0, step);
                tick.owe(0, step, debt.owed() / 1000);
            } else {
                double period = 1000 * step * (1 / tick.timeScale());
                tick.run(debt.drain(delta, period, Leftover.ENDLESS), step);
                tick.owe(tick.dt(), period / 1000, debt.owed() / 1000);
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
    public Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        return SMOOTH.isOn(values)
                ? Message.of("engine.phaser.dt", HISTORY.in(values), Numbers.fineSpan(dt))
                : Text.of("delta = " + Numbers.fineSpan(dt));
    }

    @Override
    public List<Hook> hooks(Map<String, Double> values) {
        return List.of(
                Hook.inMillis(Callback.UPDATE, "update(time, delta)"), Hook.fixed("Arcade step(delta)", "delta"));
    }

    @Override
    public boolean scales(Callback callback, Map<String, Double> values) {
        return callback == Callback.FIXED && FIXED_STEP.isOn(values);
    }
}
