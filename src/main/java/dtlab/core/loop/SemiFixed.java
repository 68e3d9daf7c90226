package dtlab.core.loop;

import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.loop.listing.ListingLine.Action;
import java.util.Set;

/**
 * Cuts dt into whole steps and one shorter remainder. {@link #writeListing} has the textbook form.
 *
 * <p>{@link #create} counts the same steps with an {@link Accumulator}, so that rounding adds no tiny extra step. It also
 * passes on a negative dt, which a clock that is set back can give.
 *
 * <p>No step is ever too long and nothing is owed, but the remainders depend on the frame rate, so two machines do not
 * pass through the same states.
 */
public final class SemiFixed implements LoopKind {
    @Override
    public String name() {
        return "semi-fixed";
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        code.measure()
                .clamp()
                .scale()
                .repeatWhile(code.clockGoesBack() ? "dt != 0" : "dt > 0", Double.POSITIVE_INFINITY)
                .line(Action.SIZE, "step = min(dt, STEP)")
                .update("update(step)")
                .line(Action.DRAIN, "dt -= step")
                .end()
                .draw();
    }

    @Override
    public Loop create(LoopSettings settings) {
        double step = settings.step();
        return frame -> {
            var accumulator = new Accumulator();
            accumulator.add(frame.dt());
            long whole = Math.min(accumulator.wholeSteps(step), Long.MAX_VALUE - 1);
            accumulator.take(whole, step);
            double remainder = accumulator.owed();
            if (remainder == 0) {
                frame.run(whole, step);
            } else {
                frame.run(whole + 1, whole == 0 ? remainder : step, remainder);
            }
        };
    }

    @Override
    public Set<LoopFeature> features() {
        return Set.of(LoopFeature.CLAMP, LoopFeature.TIME_SCALE, LoopFeature.STEP_SIZE);
    }
}
