package dtlab.core.loop;

import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.time.ClockKind;
import java.util.Set;

/**
 * Geo Blaster's scheme. Speeds are in pixels per frame at the design rate, and the step factor says how many such frames
 * have passed, as in {@code x += pixelsPerFrame * step}.
 *
 * <p>Scenes give their speeds per second, and pixelsPerFrame is speed / designFps. The design rate then cancels, which
 * leaves one step of dt, as in {@link DtScaled}. What differs is the listing, and the clock, which has only whole
 * milliseconds.
 */
public final class StepFactor implements LoopKind {
    /** The step factor of a frame: 1 at the design rate, 2 at half that rate. */
    public static double of(double dt, double designFps) {
        return dt * designFps;
    }

    @Override
    public String name() {
        return "step-factor";
    }

    @Override
    public void writeListing(ListingBuilder code, LoopSettings settings) {
        code.measure()
                .clamp()
                .scale()
                .line(Action.FACTOR, "step = dt * designFps", frame -> of(frame.dt(), settings.designFps()))
                .update("update(step)")
                .draw();
    }

    @Override
    public Loop create(LoopSettings settings) {
        return frame -> frame.run(1, frame.dt());
    }

    @Override
    public Set<LoopFeature> features() {
        return Set.of(LoopFeature.CLAMP, LoopFeature.TIME_SCALE, LoopFeature.DESIGN_RATE, LoopFeature.STEP_FACTOR);
    }

    @Override
    public TimeBasis timeBasis() {
        return TimeBasis.DESIGN_FRAME;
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
