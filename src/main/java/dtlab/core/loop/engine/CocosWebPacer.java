package dtlab.core.loop.engine;

import dtlab.core.loop.FramePlan;
import dtlab.core.loop.Loop;
import dtlab.core.math.CompensatedSum;

/**
 * How Cocos holds a browser to {@code frameRate}. It divides time into slots of 1 / frameRate, and ticks at the first
 * refresh in each. At 144 Hz and the default of 60, ticks are two or three refreshes apart.
 */
final class CocosWebPacer implements Loop {
    /** In slots. A refresh exactly on an edge belongs to the slot that starts there, however its time was rounded. */
    private static final double SLACK = 1e-7;

    private final Loop ticks;
    private final double frameRate;

    /** The time from the start of slot 0 to the last tick. */
    private CompensatedSum elapsed = new CompensatedSum();

    private double nextSlot;

    CocosWebPacer(Loop ticks, double frameRate) {
        this.ticks = ticks;
        this.frameRate = frameRate;
    }

    @Override
    public boolean skips(double raw) {
        double slot = Math.floor((elapsed.value() + raw) * frameRate + SLACK);
        if (slot < 0) {
            // The clock is back before slot 0, so the slots start again from this refresh.
            elapsed = new CompensatedSum();
            elapsed.add(-raw);
            nextSlot = 0;
        }
        if (slot < nextSlot) {
            return true;
        }
        nextSlot = slot + 1;
        elapsed.add(raw);
        return false;
    }

    @Override
    public void plan(FramePlan frame) {
        ticks.plan(frame);
    }
}
