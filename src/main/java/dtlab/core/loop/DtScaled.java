package dtlab.core.loop;

import dtlab.core.loop.listing.ListingBuilder;
import java.util.Set;

/**
 * One step as long as the frame, as in {@code x += speed * dt}.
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
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        code.measure().clamp().scale().update("update(dt)").draw();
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
