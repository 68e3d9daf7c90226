package dtlab.core.check.families;

import java.util.Locale;

/** A group of shapes, kept in the resource of the same name. */
enum Family {
    MOTION(true),
    TIMERS(true),
    WRAPS(true),
    SMOOTHING(false),
    FRICTION(false),
    IMPULSES(false),
    COUNTERS(true),
    CHANCE(false);

    /** Whether its rules have events, or read the time, so that a value may come one frame early or late. */
    final boolean mayShiftOneFrame;

    Family(boolean mayShiftOneFrame) {
        this.mayShiftOneFrame = mayShiftOneFrame;
    }

    String title() {
        return name().toLowerCase(Locale.ROOT);
    }
}
