package dtlab.core.check.compare;

import java.util.List;

/**
 * When things happen to a variable in a steady run: it jumps or turns a corner, as when a timer fires or a ball bounces.
 * Another run may meet each of these a frame earlier or later.
 */
final class Events {
    /** A step of this share of the variable's whole range is a jump, however many others surround it. */
    private static final double LEAP = 0.2;

    /** A corner bends this many times as sharply as the curve on either side. */
    private static final double SHARP = 6;

    /** By frame, how many have happened. */
    private final int[] counts;

    /** Those of several variables of one run together. */
    Events(List<boolean[]> marks, int frames) {
        counts = new int[frames + 1];
        for (boolean[] marked : marks) {
            for (int frame = 1; frame <= frames; frame++) {
                counts[frame] |= marked[frame] ? 1 : 0;
            }
        }
        for (int frame = 1; frame <= frames; frame++) {
            counts[frame] += counts[frame - 1];
        }
    }

    /** What happens in the first two frames happens at the start of every run, and is not marked. */
    static boolean[] mark(Series series) {
        int frames = series.frames();
        double range = series.range(1);
        double least = 1e-9 * range + series.rounding();
        double[] bends = new double[frames + 3];
        for (int frame = 2; frame <= frames; frame++) {
            bends[frame] = Math.abs(series.at(frame) - 2 * series.at(frame - 1) + series.at(frame - 2));
        }
        boolean[] marks = new boolean[frames + 1];
        for (int frame = 3; frame <= frames; frame++) {
            double around = Math.max(bends[frame - 2], frame + 2 <= frames ? bends[frame + 2] : 0);
            marks[frame] = !marks[frame - 1]
                    && (bends[frame] > SHARP * around + least
                            || Math.abs(series.at(frame) - series.at(frame - 1)) > LEAP * range + least);
        }
        return marks;
    }

    int by(int frame) {
        return counts[Math.max(0, Math.min(counts.length - 1, frame))];
    }
}
