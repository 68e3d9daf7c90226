package dtlab.core.loop;

import dtlab.core.time.ClockKind;
import java.util.Set;

/**
 * Geo Blaster's scheme: step = dt x designFps, with speeds in pixels per design frame. It is {@link DtScaled} in other
 * units, read from a clock that has only whole milliseconds.
 */
final class StepFactor implements LoopKind {
    @Override
    public String name() {
        return "step-factor";
    }

    @Override
    public Loop create(LoopSettings settings) {
        return frame -> frame.run(1, frame.dt());
    }

    @Override
    public Set<String> settings() {
        return Set.of("clamp", "timeScale", "designFps", "scales");
    }

    @Override
    public Unit unit() {
        return Unit.DESIGN_FRAME;
    }

    @Override
    public double defaultDesignFps() {
        return 40;
    }

    @Override
    public ClockKind defaultClock() {
        return ClockKind.WALL;
    }
}
