package dtlab.core.loop;

import java.util.Set;

/**
 * Flawed on purpose: every frame moves the game by the same amount, so it runs twice as fast at 120 FPS as at the 60
 * it was tuned for. Compare {@link DtScaled}.
 */
final class PerFrame implements LoopKind {
    @Override
    public String name() {
        return "per-frame";
    }

    @Override
    public Loop create(LoopSettings settings) {
        double designFrame = 1 / settings.designFps();
        return frame -> frame.run(1, designFrame);
    }

    @Override
    public Set<String> settings() {
        return Set.of("designFps");
    }

    @Override
    public Unit unit() {
        return Unit.FRAME;
    }
}
