package dtlab.core.time;

import dtlab.core.math.CompensatedSum;
import dtlab.core.math.Instants;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Frame lengths in seconds, repeated as needed. It may hold millions, so they are not boxed. */
public final class FrameList implements Pacing {
    private final double[] seconds;
    private final double total;
    private final int hash;

    public FrameList(double... seconds) {
        this.seconds = seconds.clone();
        var sum = new CompensatedSum();
        for (double length : seconds) {
            sum.add(length);
        }
        total = sum.value();
        hash = Arrays.hashCode(seconds);
    }

    public int size() {
        return seconds.length;
    }

    public double get(int index) {
        return seconds[index];
    }

    /** The length of one pass through the list. */
    public double total() {
        return total;
    }

    /** The frames from one index up to, and not including, another. */
    public FrameList slice(int from, int to) {
        Objects.checkFromToIndex(from, to, seconds.length);
        return new FrameList(Arrays.copyOfRange(seconds, from, to));
    }

    /** The time at which a frame of the first pass starts. */
    public double startOf(int index) {
        var sum = new CompensatedSum();
        for (int i = 0; i < index; i++) {
            sum.add(seconds[i]);
        }
        return sum.value();
    }

    /** The frame in progress at a time of the first pass (start <= time < end), or the last one after that. */
    public int indexAt(double time) {
        var end = new CompensatedSum();
        for (int i = 0; i < seconds.length - 1; i++) {
            end.add(seconds[i]);
            if (!Instants.reached(time, end.value())) {
                return i;
            }
        }
        return seconds.length - 1;
    }

    @Override
    public Lengths lengths() {
        return (index, start) -> seconds[index % seconds.length];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FrameList list && hash == list.hash && Arrays.equals(seconds, list.seconds);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
