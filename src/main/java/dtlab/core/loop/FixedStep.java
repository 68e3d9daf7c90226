package dtlab.core.loop;

import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.loop.listing.ListingLine.Action;
import java.util.Set;

/**
 * Saves up dt and spends it in equal steps, so a frame may run no step or several.
 * {@link #writeListing} has the textbook form, {@code while (accumulator >= STEP)}.
 *
 * <p>{@link #create} takes the same steps. It counts them first, with an {@link Accumulator} that rounding cannot upset,
 * and the lane runs them afterwards, so that a run of too many steps is refused before it starts.
 *
 * <p>If a step costs more real time than it simulates, the backlog grows with every frame (the spiral of death), until
 * {@code maxSteps} drops the excess.
 */
public final class FixedStep implements LoopKind {
    @Override
    public String name() {
        return "fixed-step";
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        code.measure()
                .clamp()
                .scale()
                .fill("accumulator += dt", settings.maxSteps())
                .repeatWhile("accumulator >= STEP", settings.maxSteps())
                .update("update(STEP)")
                .line(Action.DRAIN, "accumulator -= STEP")
                .end();
        if (Double.isFinite(settings.maxSteps())) {
            code.line(Action.DROP, (code.clockGoesBack() ? "if (accumulator > 0) " : "") + "accumulator %= STEP");
        }
        code.draw(code.clockGoesBack() ? "max(0, accumulator / STEP)" : "accumulator / STEP");
    }

    @Override
    public Loop create(LoopSettings settings) {
        var accumulator = new Accumulator();
        double step = settings.step();
        return frame -> {
            accumulator.add(frame.dt());
            long due = accumulator.wholeSteps(step);
            accumulator.take(due, step);
            frame.run(Math.min(due, (long) settings.maxSteps()), step);
            frame.alpha(accumulator.owed() / step);
        };
    }

    @Override
    public Set<LoopFeature> features() {
        return Set.of(
                LoopFeature.CLAMP,
                LoopFeature.TIME_SCALE,
                LoopFeature.STEP_SIZE,
                LoopFeature.STEP_LIMIT,
                LoopFeature.INTERPOLATION);
    }
}
