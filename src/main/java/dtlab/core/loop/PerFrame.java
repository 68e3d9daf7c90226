package dtlab.core.loop;

import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.Optional;
import java.util.Set;

/**
 * Flawed on purpose: it ignores dt, as in {@code x += pixelsPerFrame}.
 *
 * <p>Scenes give their speeds per second, so the code below takes one step of 1 / designFps, however long the frame was.
 * The game runs twice as fast at 120 FPS as at the 60 it was tuned for. Compare {@link DtScaled}.
 */
public final class PerFrame implements LoopKind {
    @Override
    public String name() {
        return "per-frame";
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        code.measure().update("update()").draw();
    }

    @Override
    public Loop create(LoopSettings settings) {
        double designFrame = 1 / settings.designFps();
        return frame -> frame.run(1, designFrame);
    }

    @Override
    public Optional<Text> explainDt(LoopSettings settings, double raw, double timeScale, double dt) {
        return Optional.of(Message.of("plot.sum.ignored"));
    }

    @Override
    public Set<LoopFeature> features() {
        return Set.of(LoopFeature.DESIGN_RATE);
    }

    @Override
    public TimeBasis timeBasis() {
        return TimeBasis.FRAME;
    }
}
