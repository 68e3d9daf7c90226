package dtlab.core.loop;

import java.util.Set;

/**
 * Flawed on purpose. It means to keep physics at full speed under any time scale, by dividing the step by the scale.
 * It does keep pace, but in ever coarser steps, and at scale 0 a step is 200 s long, so it freezes. What works is
 * {@link FixedStep} on unscaled time.
 */
final class Compensator implements LoopKind {
    private static final double LEAST_SCALE = 0.0001;

    @Override
    public String name() {
        return "compensator";
    }

    @Override
    public Loop create(LoopSettings settings) {
        var debt = new Accumulator();
        long most = (long) settings.maxSteps();
        return frame -> {
            double step = settings.step() / Math.max(frame.timeScale(), LEAST_SCALE);
            debt.add(frame.raw());
            long steps = Math.min(debt.fits(step), most);
            debt.take(steps, step);
            if (steps == most) {
                debt.limitTo(step);
            }
            frame.dt(frame.raw() * frame.timeScale() + 0.0);
            frame.run(steps, step);
            frame.alpha(debt.owed() / step);
        };
    }

    @Override
    public Set<String> settings() {
        return Set.of("timeScale", "step", "maxSteps");
    }

    @Override
    public double defaultMaxSteps() {
        return 4;
    }

    @Override
    public double promisedPace(double timeScale) {
        return 1;
    }
}
