package dtlab.core.loop;

import dtlab.core.loop.listing.ListingBuilder;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.core.time.ClockKind;
import java.util.Optional;
import java.util.Set;

/** A way to turn frames into steps. To add one, implement this and add a line to {@link dtlab.core.loop.catalog.Loops}. */
public interface LoopKind {
    /** How the update's code counts time. */
    enum TimeBasis {
        /** Constants are per frame, and dt does not appear. */
        FRAME,
        /** Constants are per second, and multiplied by dt. */
        SECOND,
        /** Constants are per design frame, and multiplied by the step factor. */
        DESIGN_FRAME
    }

    /** The name in files. */
    String name();

    Loop create(LoopSettings settings);

    /** One of its loops, in a game whose script caps the frame rate. */
    default Loop capped(Loop loop, double mostFps) {
        return new CappedLoop(loop, mostFps);
    }

    /** Writes the code that the loop view steps through. The default suits any loop, but does not say how it picks steps. */
    default void writeListing(ListingBuilder code, LoopSettings settings) {
        code.measure();
        if (features().contains(LoopFeature.CLAMP)) {
            code.clamp();
        }
        if (features().contains(LoopFeature.TIME_SCALE)) {
            code.scale();
        }
        code.repeatWhile("step = nextStep(dt)", Double.POSITIVE_INFINITY)
                .update("update(step)")
                .end()
                .draw("leftover()");
    }

    /** What it has, which decides the settings that apply to it. */
    Set<LoopFeature> features();

    default TimeBasis timeBasis() {
        return TimeBasis.SECOND;
    }

    default double defaultDesignFps() {
        return 60;
    }

    default double defaultMaxSteps() {
        return Double.POSITIVE_INFINITY;
    }

    default ClockKind defaultClock() {
        return ClockKind.MONOTONIC;
    }

    /** What the loop made of a frame's raw length, as a line of arithmetic. Empty for the usual clamp and time scale. */
    default Optional<Text> explainDt(LoopSettings settings, double raw, double timeScale, double dt) {
        return Optional.empty();
    }

    /** The seconds that a frame adds to the loop's accumulator, if it has one. */
    default double accumulated(double raw, double dt) {
        return dt;
    }

    /** The seconds of game time that ought to pass in one real second. The ghost moves at this speed. */
    default double intendedSpeed(double timeScale) {
        return timeScale;
    }

    default Text title() {
        return Message.of("name.loop." + name());
    }
}
