package dtlab.core.loop;

import java.util.Set;

/**
 * Cuts dt into whole steps and one shorter remainder. No step is ever too long and nothing is owed, but the remainders
 * depend on the frame rate, so two machines do not pass through the same states.
 */
final class SemiFixed implements LoopKind {
    @Override
    public String name() {
        return "semi-fixed";
    }

    @Override
    public Loop create(LoopSettings settings) {
        double step = settings.step();
        return frame -> {
            var rest = new Accumulator();
            rest.add(frame.dt());
            long whole = Math.min(rest.fits(step), Long.MAX_VALUE - 1);
            rest.take(whole, step);
            if (rest.owed() == 0) {
                frame.run(whole, step);
            } else {
                frame.run(whole + 1, whole == 0 ? rest.owed() : step, rest.owed());
            }
        };
    }

    @Override
    public Set<String> settings() {
        return Set.of("clamp", "timeScale", "step");
    }
}
