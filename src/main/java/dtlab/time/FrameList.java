package dtlab.time;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Frame lengths in seconds, repeated as needed. It may hold millions, so they are not boxed. */
public final class FrameList implements Pacing {
    private final double[] seconds;
    private final double total;

    public FrameList(double... seconds) {
        this.seconds = seconds.clone();
        var sum = new Tally();
        for (double length : seconds) {
            sum.add(length);
        }
        total = sum.value();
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

    @Override
    public Lengths lengths() {
        return (index, start) -> seconds[index % seconds.length];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FrameList list && Arrays.equals(seconds, list.seconds);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(seconds);
    }
}
