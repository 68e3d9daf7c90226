package dtlab.core.loop;

import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.core.time.ClockKind;
import java.util.Set;

/** A way to turn frames into steps. To add one, implement this and add a line to {@link Loops}. */
public interface LoopKind {
    /** How the update's code counts time. */
    enum Unit {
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

    /** Which of the settings that only some loops read this one does read, by their names in files. */
    Set<String> settings();

    default Unit unit() {
        return Unit.SECOND;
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

    /** The pace of game time that this loop promises, against real time. The ghost keeps it. */
    default double promisedPace(double timeScale) {
        return timeScale;
    }

    default Text title() {
        return Message.of("name.loop." + name());
    }
}
