package dtlab.core.scene.world.dash;

import dtlab.core.scene.Slot;
import java.util.List;
import java.util.stream.Stream;

/** Where Block Dash keeps its state, after the block and the keys. */
final class DashSlot {
    // The listing reads and writes these by the names in NAMES.
    static final int ON_GROUND = Slot.AFTER_KEYS;
    static final int BOOST = ON_GROUND + 1;
    static final int COYOTE = ON_GROUND + 2;
    static final int BUFFER = ON_GROUND + 3;

    /** How far the moving platform has travelled, there and back. */
    static final int PLATFORM = ON_GROUND + 4;

    /** How much of the step's path, back from its end, is tested against the thin wall. */
    static final int SWEEP = ON_GROUND + 5;

    static final List<String> NAMES = Stream.concat(
                    Slot.WITH_KEYS.stream(), Stream.of("onGround", "boost", "coyote", "buffer", "platform", "sweep"))
            .toList();

    // As the last step left them.
    static final int LAST_X = SWEEP + 1;
    static final int LAST_Y = LAST_X + 1;
    static final int LAST_VY = LAST_X + 2;
    static final int LAST_PLATFORM = LAST_X + 3;
    static final int RIDING = LAST_X + 4;

    // The player's progress.
    static final int STARTED = RIDING + 1;
    static final int CLOCK = STARTED + 1;
    static final int FINISHED = STARTED + 2;

    /** Bit i is set once coin i is taken. */
    static final int COINS = STARTED + 3;

    static final int CHECKPOINT = STARTED + 4;
    static final int FALLS = STARTED + 5;
    static final int FACING_LEFT = STARTED + 6;
    static final int SINCE_RESPAWN = STARTED + 7;
    static final int SINCE_FINISH = STARTED + 8;
    static final int LAST_COIN = STARTED + 9;
    static final int SINCE_COIN = STARTED + 10;

    // What BiteDetector keeps: the two timers in seconds, whatever the lane counts in, and the latest bite.
    static final int TRUE_COYOTE = SINCE_COIN + 1;
    static final int TRUE_BUFFER = TRUE_COYOTE + 1;
    static final int TAKE_OFF_Y = TRUE_COYOTE + 2;

    /** The bug's place in {@link TimingBug#ALL}, counted from 1; 0 until one bites. */
    static final int BITE = TRUE_COYOTE + 3;

    static final int BITE_AMOUNT = TRUE_COYOTE + 4;
    static final int BITE_X = TRUE_COYOTE + 5;
    static final int BITE_Y = TRUE_COYOTE + 6;
    static final int SINCE_BITE = TRUE_COYOTE + 7;

    static final int COUNT = SINCE_BITE + 1;

    private DashSlot() {}
}
