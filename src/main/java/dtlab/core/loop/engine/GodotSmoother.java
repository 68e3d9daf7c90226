package dtlab.core.loop.engine;

import java.util.Arrays;

/**
 * Godot's delta smoothing. It estimates the display's refresh rate, and once it trusts the estimate it makes every
 * frame a whole number of refreshes. Times are whole microseconds.
 */
final class GodotSmoother {
    private static final long SECOND = 1_000_000;
    private static final int GATE_FRAMES = 64;
    private static final int ESTIMATE_FRAMES = 60;
    private static final int LOWEST_REFRESH = 50;

    /** How often the measured rate was 2 or more below the estimate, 1 below, equal, 1 above, and 2 or more above. */
    private final int[] votes = new int[5];

    private long estimate;
    private boolean ready;
    private boolean locked;
    private long estimateSum;
    private int estimateFrames;

    private boolean open = true;
    private long gateSum;
    private int gateFrames;

    private long leftover;

    double smooth(double frame) {
        if (frame > SECOND) {
            return frame;
        }
        long micros = (long) frame;
        watchGate(micros);
        if (!open || micros < 1000) {
            return frame;
        }
        if (!locked) {
            measure(micros);
        }
        if (!ready) {
            return frame;
        }
        long refresh = SECOND / estimate;
        leftover += micros;
        long smoothed = Math.max(1, leftover / refresh) * refresh;
        leftover -= smoothed;
        return (double) smoothed;
    }

    /** Smoothing stops while the game runs more than 5% off the refresh rate. */
    private void watchGate(long micros) {
        gateSum += micros;
        if (++gateFrames == GATE_FRAMES) {
            long mean = gateSum / GATE_FRAMES;
            if (ready) {
                double ratio = 1e6 / (double) mean / (double) estimate;
                open = ratio > 0.95 && ratio < 1.05;
            }
            gateSum = 0;
            gateFrames = 0;
        }
    }

    private void measure(long micros) {
        estimateSum += micros;
        if (++estimateFrames == ESTIMATE_FRAMES) {
            long mean = estimateSum / ESTIMATE_FRAMES;
            long fps = Math.round(1e6 / (double) mean);
            estimateSum = 0;
            estimateFrames = 0;
            if (estimate == 0 && fps >= LOWEST_REFRESH) {
                estimate = fps;
            }
            if (estimate != 0) {
                vote(fps - estimate);
            }
        }
    }

    /** The estimate rises more readily than it falls: a game can be slower than its display, but not faster. */
    private void vote(long above) {
        int count = ++votes[(int) Math.max(-2, Math.min(2, above)) + 2];
        int agreed = votes[2];
        if (above == 0) {
            ready |= agreed >= 3;
            locked = agreed >= 20;
        } else if (above > 0) {
            if (count > Math.max(agreed, 1)) {
                revise(Math.max(1, above / 2));
            }
        } else if (above == -1 ? count > Math.max(agreed, 2) : count / 8 > agreed && !(ready && agreed > 10)) {
            revise(-1);
        }
    }

    private void revise(long by) {
        estimate += by;
        Arrays.fill(votes, 0);
        ready = false;
    }
}
