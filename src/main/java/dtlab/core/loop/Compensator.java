package dtlab.core.loop;

import dtlab.core.loop.listing.FrameNumbers;
import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.Optional;
import java.util.Set;

/**
 * Flawed on purpose. It tries to keep physics at full speed under any time scale, by dividing the step by the scale.
 * Game time does keep up with real time, but in ever coarser steps. At scale 0 a step is 200 s long, so the game freezes.
 * What works is {@link FixedStep} on unscaled time.
 */
public final class Compensator implements LoopKind {
    private static final double LEAST_SCALE = 0.0001;

    @Override
    public String name() {
        return "compensator";
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        double most = settings.maxSteps();
        code.measure()
                .line(
                        Action.SIZE,
                        "step = STEP / max(timeScale, " + Numbers.exact(LEAST_SCALE) + ")",
                        FrameNumbers::step)
                .fill("acc += dt", most)
                .drain("acc", "step", most, "update(step)");
        if (Double.isFinite(most)) {
            code.line(Action.DROP, "if (n >= " + (long) most + ") acc = min(acc, step)");
        }
        code.draw();
    }

    @Override
    public Loop create(LoopSettings settings) {
        var accumulator = new Accumulator();
        long maxSteps = (long) settings.maxSteps();
        return frame -> {
            double step = step(settings, frame.timeScale());
            accumulator.add(frame.raw());
            long steps = Math.min(accumulator.wholeSteps(step), maxSteps);
            accumulator.take(steps, step);
            if (steps == maxSteps) {
                accumulator.limitTo(step);
            }
            frame.dt(frame.raw() * frame.timeScale() + 0.0);
            frame.run(steps, step);
            frame.alpha(accumulator.owed() / step);
        };
    }

    private static double step(LoopSettings settings, double timeScale) {
        return settings.step() / Math.max(timeScale, LEAST_SCALE);
    }

    @Override
    public Optional<Text> explainDt(LoopSettings settings, double raw, double timeScale, double dt) {
        return Optional.of(Message.of(
                "plot.sum.compensated",
                Numbers.fineSpan(settings.step()),
                Math.max(timeScale, LEAST_SCALE),
                Numbers.fineSpan(step(settings, timeScale))));
    }

    @Override
    public double accumulated(double raw, double dt) {
        return raw;
    }

    @Override
    public Set<LoopFeature> features() {
        return Set.of(LoopFeature.TIME_SCALE, LoopFeature.STEP_SIZE, LoopFeature.STEP_LIMIT);
    }

    @Override
    public double defaultMaxSteps() {
        return 4;
    }

    @Override
    public double intendedSpeed(double timeScale) {
        return 1;
    }
}
