package dtlab.core.loop;

import java.util.Set;

/**
 * Saves up dt and spends it in equal steps, so a frame may run no step or several. In a game it reads:
 *
 * <pre>{@code
 * accumulator += dt;
 * while (accumulator >= STEP) {
 *     update(STEP);
 *     accumulator -= STEP;
 * }
 * render(accumulator / STEP);
 * }</pre>
 *
 * <p>The code below takes the same steps. It counts them first, with an {@link Accumulator} that rounding cannot upset,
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
