package dtlab.core.loop;

import java.util.Set;

/**
 * Saves up dt and spends it in equal steps, so a frame may run no step or several. If a step costs more real time than
 * it simulates, the backlog grows with every frame, until {@code maxSteps} drops the excess.
 */
final class FixedStep implements LoopKind {
    @Override
    public String name() {
        return "fixed-step";
    }

    @Override
    public Loop create(LoopSettings settings) {
        var debt = new Accumulator();
        double step = settings.step();
        return frame -> {
            debt.add(frame.dt());
            long due = debt.fits(step);
            debt.take(due, step);
            frame.run(Math.min(due, (long) settings.maxSteps()), step);
            frame.alpha(debt.owed() / step);
        };
    }

    @Override
    public Set<String> settings() {
        return Set.of("clamp", "timeScale", "step", "maxSteps", "display");
    }
}
