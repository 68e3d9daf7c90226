package dtlab.core.loop.engine;

import dtlab.core.loop.FramePlan;
import dtlab.core.loop.Loop;
import dtlab.core.loop.LoopSettings;
import dtlab.core.loop.listing.FrameNumbers;
import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Map;

/**
 * Has one {@code Update}, which by default is a fixed step. The loop waits until a step is due, so it never draws more
 * frames than it takes steps, and it cuts all that is owed to {@code MaxElapsedTime}. All in ticks of 100 ns.
 */
public final class MonoGame extends Engine {
    private static final double TICKS = 1e7;
    private static final String ELAPSED = "ElapsedGameTime.TotalSeconds";
    private static final EngineOption FIXED = EngineOption.toggle("IsFixedTimeStep", true);
    private static final EngineOption STEP = EngineOption.step("TargetElapsedTime", 0.0166667);
    private static final EngineOption LONGEST = EngineOption.cap("MaxElapsedTime", 0.5);

    public MonoGame() {
        super("monogame", "MonoGame 3.8.4", Evidence.SOURCE, FIXED, STEP, LONGEST);
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        if (FIXED.isOn(settings.engine())) {
            code.read()
                    .ifSetBack("goto RetryTick")
                    .subtract("dt")
                    .line(
                            Action.WAIT,
                            "dt = max(dt, TargetElapsedTime - acc)",
                            frame -> frame.budget().added())
                    .line(Action.FILL, "acc += dt")
                    .line(Action.DROP, "acc = min(acc, MaxElapsedTime)")
                    .drain("acc", "TargetElapsedTime", Double.POSITIVE_INFINITY, "Update(TargetElapsedTime)");
        } else {
            code.measure()
                    .line(Action.CLAMP, "dt = min(dt, MaxElapsedTime)", FrameNumbers::dt)
                    .update("Update(dt)");
        }
        code.draw();
    }

    @Override
    public Loop create(LoopSettings settings) {
        double longest = Math.rint(LONGEST.in(settings.engine()) * TICKS);
        var clock = new TickCounter(TICKS);
        if (FIXED.isOn(settings.engine())) {
            double step = Math.rint(STEP.in(settings.engine()) * TICKS);
            if (step > longest) {
                throw new InputError(
                        "engine.monogame.stuck", Numbers.fineSpan(step / TICKS), Numbers.fineSpan(longest / TICKS));
            }
            return new Waiting(clock, step, longest);
        }
        return frame -> {
            frame.dt(Math.min(clock.ticks(frame.raw()), longest) / TICKS);
            frame.run(1, frame.dt());
        };
    }

    private static final class Waiting implements Loop {
        private final TickCounter clock;
        private final double step;
        private final double longest;
        private final ClockWait wait = new ClockWait();
        private double owed;

        Waiting(TickCounter clock, double step, double longest) {
            this.clock = clock;
            this.step = step;
            this.longest = longest;
        }

        @Override
        public double shortestFrame() {
            return (step - owed) / TICKS;
        }

        @Override
        public boolean skips(double raw) {
            return wait.holds(raw, shortestFrame());
        }

        @Override
        public void plan(FramePlan frame) {
            // The wait ends when the game's clock says so, however coarse that clock is.
            double added = Math.max(clock.ticks(frame.raw()), step - owed);
            owed = Math.min(owed + added, longest);
            long steps = (long) owed / (long) step;
            owed -= (double) steps * step;
            frame.dt(Double.NaN);
            frame.reportAccumulator(added / TICKS, step / TICKS, owed / TICKS);
            frame.run(steps, step / TICKS);
        }
    }

    @Override
    Text explain(Map<String, Double> values, double raw, double scale, double dt) {
        String longest = Numbers.fineSpan(LONGEST.in(values));
        return FIXED.isOn(values)
                ? Message.of("engine.monogame.dt", longest)
                : Text.of("ElapsedGameTime = min(" + Numbers.fineSpan(raw) + ", " + longest + ") = "
                        + Numbers.fineSpan(dt));
    }

    @Override
    public List<EngineCallback> hooks(Map<String, Double> values) {
        return List.of(
                FIXED.isOn(values)
                        ? EngineCallback.fixed("Update", ELAPSED)
                        : EngineCallback.update("Update", ELAPSED));
    }

    @Override
    public Text titleUnder(Map<String, Double> values) {
        return Text.of("MonoGame (" + FIXED.name() + ": " + FIXED.isOn(values) + ")");
    }
}
