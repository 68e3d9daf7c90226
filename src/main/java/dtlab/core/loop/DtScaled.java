package dtlab.core.loop;

import java.util.Set;

/**
 * One step as long as the frame. In a game it reads:
 *
 * <pre>{@code
 * x += speed * dt;
 * }</pre>
 *
 * <p>Steady motion is then the same at every frame rate. Accelerated motion is only close, and one long frame is one long
 * leap.
 */
public final class DtScaled implements LoopKind {
    @Override
    public String name() {
        return "dt-scaled";
    }

    @Override
    public Loop create(LoopSettings settings) {
        return frame -> frame.run(1, frame.dt());
    }

    @Override
    public Set<LoopFeature> features() {
        return Set.of(LoopFeature.CLAMP, LoopFeature.TIME_SCALE);
    }
}
