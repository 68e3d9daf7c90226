package dtlab.core.loop.engine;

import java.util.stream.LongStream;

/**
 * Godot's jitter fix. It learns how many steps the last few frames usually hold, and shifts a little time between
 * frames to keep to that rhythm, so that a frame of about one step gets neither 0 steps nor 2.
 */
final class GodotSync {
    private static final int MEMORY = 12;

    private final double rate;
    private final double step;
    private final double tolerance;
    /** At k, the steps of the last k + 1 frames. */
    private final long[] recent = LongStream.range(0, MEMORY).toArray();
    /** At k, what that sum usually is: this, or one more. */
    private final long[] usual = recent.clone();

    private double owed;
    /** Time that was shifted out of earlier frames. */
    private double shifted;

    private double delta;
    private long steps;

    /** {@code tolerance} is how much time may be shifted, in steps. */
    GodotSync(double rate, double tolerance) {
        this.rate = rate;
        this.tolerance = tolerance;
        step = 1 / rate;
    }

    void advance(double seconds) {
        double due = seconds + shifted;
        owed += due;
        countSteps();
        double spent = due - owed;
        delta = clamp(atUsualPace(due), due - tolerance * step, due + tolerance * step);
        delta = clamp(delta, spent, spent + step);
        delta = Math.max(delta, (double) (float) Math.max(seconds / 8, 1e-6));
        owed = delta - spent;
        if (owed > step) {
            double extra = Math.floor(owed * rate);
            owed -= extra * step;
            steps += (long) extra;
        }
        shifted = due - delta;
    }

    /** Takes the steps that fit, or the usual number if that is within the tolerance. */
    private void countSteps() {
        long low = usual[0];
        long high = low + 1;
        boolean relearn = false;
        for (int k = 0; k < MEMORY - 1 && !relearn; k++) {
            long wanted = usual[k + 1] - recent[k];
            relearn = wanted > high || wanted + 1 < low;
            if (!relearn) {
                low = Math.max(low, wanted);
                high = Math.min(high, wanted + 1);
            }
        }
        steps = (long) Math.floor(owed * rate);
        if (steps < low) {
            steps = Math.min(low, (long) Math.floor(owed * rate + tolerance));
        } else if (steps > high) {
            steps = Math.max(high, (long) Math.floor(owed * rate - tolerance));
        }
        relearn |= steps < low || steps > high;
        steps = Math.max(steps, 0);
        owed -= (double) steps * step;
        remember(relearn);
    }

    private void remember(boolean relearn) {
        for (int k = MEMORY - 1; k >= 0; k--) {
            recent[k] = steps + (k == 0 ? 0 : recent[k - 1]);
            if (relearn) {
                usual[k] = Math.max(recent[k] - 1, Math.min(usual[k], recent[k]));
            }
        }
    }

    /** A frame's length, held to the usual steps per frame if enough of the memory agrees on them. */
    private double atUsualPace(double seconds) {
        double least = (double) usual[0];
        double most = least + 1;
        int k = 1;
        for (; k < MEMORY; k++) {
            double low = (double) usual[k] / (k + 1);
            if (low > most) {
                break;
            }
            least = Math.max(least, low);
            double high = (double) (usual[k] + 1) / (k + 1);
            if (high < least) {
                break;
            }
            most = Math.min(most, high);
        }
        return k > 3 ? clamp(seconds, least * step, most * step) : seconds;
    }

    private static double clamp(double value, double low, double high) {
        return value < low ? low : Math.min(value, high);
    }

    /** The frame's length after the fix, before any step is dropped. */
    double delta() {
        return delta;
    }

    long steps() {
        return steps;
    }

    double owed() {
        return owed;
    }
}
