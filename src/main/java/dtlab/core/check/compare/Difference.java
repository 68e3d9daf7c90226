package dtlab.core.check.compare;

/**
 * How far one run of a variable is from a steady reference run, at its worst.
 *
 * @param size in the variable's own unit; infinite if either run diverged
 * @param frame where the run is furthest off
 * @param apart the share of frames in which the two differ at all, before events are allowed for
 */
public record Difference(double size, int frame, Kind kind, double apart) {
    Difference(double size, int frame, Kind kind) {
        this(size, frame, kind, 0);
    }

    /** What was found, from the least to the most telling. */
    public enum Kind {
        NONE,
        /** The values agree but for events that come a little earlier or later. */
        TIMING,
        VALUE,
        SPREAD,
        /** It changes in every frame, so more frames mean more changes. */
        FLICKER,
        DIVERGED
    }

    /** A long run is compared at about this many of its frames. */
    private static final int MOST_COMPARED = 600;

    /** However long the run, an event may be no more ticks late than this. */
    private static final int MOST_SLACK = 2 * FrameSchedule.TICKS_PER_SECOND;

    /** One spread must be this many times another to count. Counting by chance is itself a little steadier in long frames. */
    private static final double WIDER = 1.5;

    /** The reference, and what is allowed against it. {@code seen} says that a player sees the variable itself. */
    record Yardstick(Series reference, Events events, double tolerance, boolean seen) {
        /**
         * Code that reads the time gets that of its step's start, so a run may lag by exactly one step; and a swing that
         * is integrated in the usual way is half a step off. The best reading counts, a whole step only if it halves the difference.
         */
        Difference of(Series run) {
            int diverged = Math.max(run.divergedAt(), Math.min(run.frames(), reference.divergedAt()));
            if (diverged > 0) {
                return new Difference(Double.POSITIVE_INFINITY, diverged, Kind.DIVERGED);
            }
            Difference prompt = ofValues(run, 0);
            if (prompt.kind() == Kind.NONE) {
                return prompt;
            }
            boolean swings = events.by(reference.frames()) == 0 && reference.activity() > 1.5 * reference.range(1);
            Difference best = prompt;
            for (double lag : swings ? new double[] {1, 0.5, -0.5} : new double[] {1}) {
                Difference shifted = ofValues(run, lag);
                best = shifted.kind() == Kind.NONE || (lag == 1 ? 2 : 1) * shifted.size() < best.size()
                        ? shifted
                        : best;
            }
            return best;
        }

        /** {@code lag} is in steps of the run. */
        private Difference ofValues(Series run, double lag) {
            FrameSchedule frames = run.schedule();
            int unit = reference.schedule().tick(1);
            double rounding = reference.rounding() + 1e-9 * reference.range(0);
            var worst = new Difference(0, 0, Kind.NONE);
            int longest = 0;
            int apart = 0;
            double squares = 0;
            int stride = 1 + run.frames() / MOST_COMPARED;
            for (int frame = 1; frame <= run.frames(); frame += stride) {
                int length = frames.tick(frame) - frames.tick(frame - 1);
                longest = Math.max(longest, length);
                squares += (double) length * length * stride;
                // Half a step builds up over many frames, of which the long ones count for more.
                double step = lag == 1 ? length : squares / frames.tick(frame);
                int at = (int) Math.round((frames.tick(frame) - lag * (step - unit)) / unit);
                if (at < 0 || at > reference.frames()) {
                    continue;
                }
                double allowed = rounding + run.noise(frame) + reference.noise(at);
                double size = Math.abs(run.at(frame) - reference.at(at)) - allowed;
                apart += size > 0 ? stride : 0;
                if (size <= worst.size()) {
                    continue;
                }
                // Each event may be a frame late, and a bounce two; but the lateness must not add up past the
                // tolerance.
                int slack = (int) Math.min(
                        Math.min(MOST_SLACK, 2.0 * longest * events.by(at + longest / unit + 1)),
                        longest + unit + tolerance * frames.tick(frame));
                int left = reference.schedule().tick(reference.frames()) - frames.tick(frame);
                if (left < longest && frame > 2 && (slack > 0 || jumps(run, frame))) {
                    // The event that would match this one may lie just past the end.
                    continue;
                }
                if (slack > 0) {
                    size = outside(run.at(frame), reference, at * unit, slack);
                    if (seen && left >= slack && events.by(at + 1) == events.by(at - 2)) {
                        size = Math.max(size, outside(reference.at(at), run, frames.tick(frame), slack + longest));
                    }
                    size -= allowed;
                }
                if (size > worst.size()) {
                    worst = new Difference(size, frame, Kind.VALUE);
                } else if (worst.kind() == Kind.NONE) {
                    worst = new Difference(0, frame, Kind.TIMING);
                }
            }
            return new Difference(worst.size(), worst.frame(), worst.kind(), (double) apart / run.frames());
        }

        private static boolean jumps(Series run, int frame) {
            return Math.abs(run.at(frame) - run.at(frame - 1)) > 4 * Math.abs(run.at(frame - 1) - run.at(frame - 2));
        }

        /**
         * How far a value lies outside all that a series has within some ticks of a time. A sawtooth's tip lies up to one
         * step beyond its samples, so that much is allowed.
         */
        private static double outside(double value, Series series, int tick, int slack) {
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            double step = Double.MAX_VALUE;
            int last = series.schedule().frameAt(tick + slack);
            for (int frame = series.schedule().frameAt(tick - slack);
                    frame <= last && (value < low || value > high);
                    frame++) {
                low = Math.min(low, series.at(frame));
                high = Math.max(high, series.at(frame));
                step = frame == 0 ? step : Math.min(step, Math.abs(series.at(frame) - series.at(frame - 1)));
            }
            return Math.max(0, Math.max(low - value, value - high) - step);
        }

        Difference ofSpread(Series run) {
            var worst = new Difference(0, 0, Kind.NONE);
            int unit = reference.schedule().tick(1);
            // Early on a few draws decide the spread, and nobody sees it yet.
            for (int frame = run.frames(); frame > run.frames() / 4; frame -= 1 + run.frames() / 8) {
                int at = run.schedule().tick(frame) / unit;
                double own = run.spread(frame);
                double other = reference.spread(at);
                double size =
                        Math.abs(own - other) - StrictMath.hypot(run.spreadNoise(frame), reference.spreadNoise(at));
                if (Math.max(own, other) > WIDER * Math.min(own, other) && size > worst.size() + reference.rounding()) {
                    worst = new Difference(size, frame, Kind.SPREAD);
                }
            }
            return worst;
        }
    }
}
