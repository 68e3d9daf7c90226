package dtlab.core.script.vm;

import dtlab.core.script.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the time and memory of one run. Memory is paid for in operations, so one count bounds both. The counts are
 * whole numbers held in doubles, since a long is slow in a browser.
 */
final class Budget {
    /** Operations for starting up, for any one frame, and on average for a frame. The first takes about half a second. */
    private static final double START = 12_000_000;

    private static final double FRAME = 4_000_000;
    private static final double USUAL_FRAME = 200_000;

    /** What may be allocated in a run, and further in each frame, in items and fields. An item is about 100 bytes at most. */
    private static final double ITEMS = 2_000_000;

    private static final double ITEMS_A_FRAME = 2_000;

    /** A loop that is over the budget gets this many more operations, to show which loop is the outermost. */
    private static final double GRACE = 100_000;

    /** A frame that runs out of operations while it adds to something of this size is stopped for that growth. */
    private static final double LARGE = 50_000;

    private double spent;
    private double limit = START;
    private double allowed = START;
    private double items = ITEMS;
    private @Nullable Span outermost;
    private int outermostDepth;
    private boolean isGrowing;

    void beginFrame() {
        allowed += USUAL_FRAME;
        items += ITEMS_A_FRAME;
        limit = Math.min(allowed, spent + FRAME);
        outermost = null;
        isGrowing = false;
    }

    long spent() {
        return (long) spent;
    }

    /** Says whether the budget still holds. */
    boolean spend(double operations) {
        spent += operations;
        return spent <= limit;
    }

    /** Says whether there is room. */
    boolean allocate(double count, double size) {
        isGrowing |= count > 0 && size > LARGE && spent > limit;
        items -= count;
        return items >= 0;
    }

    /** A loop has come round while over the budget, so many calls deep. */
    void overrun(Span loop, int depth) {
        if (outermost == null
                || depth < outermostDepth
                || (depth == outermostDepth && loop.start() < outermost.start())) {
            outermost = loop;
            outermostDepth = depth;
        }
        overrun(loop);
    }

    void overrun(Span place) {
        if (spent > limit + GRACE) {
            throw (outermost == null ? place : outermost).error(isGrowing ? "script.memory" : "script.endless");
        }
    }
}
