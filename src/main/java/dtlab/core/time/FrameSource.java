package dtlab.core.time;

import dtlab.core.math.CompensatedSum;
import dtlab.core.math.Instants;
import dtlab.core.math.SplitMix64;
import java.util.Comparator;
import java.util.List;

/** Cuts real time into frames: the pacing first, then jitter, then the cost of the last frame's steps, then stalls. */
public final class FrameSource {
    private final Pacing.Lengths lengths;
    private final double jitter;
    private final long seed;
    private final Stall[] stalls;
    private final CompensatedSum now = new CompensatedSum();
    private int frames;
    private int stallsPassed;
    private double start;
    private double length;

    public FrameSource(Pacing pacing, double jitter, long seed, List<Stall> stalls) {
        this.lengths = pacing.lengths();
        this.jitter = jitter;
        this.seed = seed;
        this.stalls =
                stalls.stream().sorted(Comparator.comparingDouble(Stall::at)).toArray(Stall[]::new);
    }

    /**
     * Moves on to the next frame, unless it would end after {@code until}.
     *
     * @param atLeast the real time that the previous frame's steps cost
     */
    public boolean next(double atLeast, double until) {
        double begin = now.value();
        double span = lengths.of(frames, begin);
        if (jitter != 0) {
            span *= 1 + jitter * (2 * SplitMix64.uniform(seed, frames) - 1);
        }
        if (span < atLeast) {
            span = atLeast;
        }
        int stall = stallsPassed;
        while (stall < stalls.length && !Instants.reached(stalls[stall].at(), begin + span)) {
            span += stalls[stall++].length();
        }
        if (!Instants.reached(until, begin + span)) {
            return false;
        }
        stallsPassed = stall;
        start = begin;
        length = span;
        now.add(span);
        frames++;
        return true;
    }

    public double start() {
        return start;
    }

    public double length() {
        return length;
    }

    public double end() {
        return now.value();
    }
}
