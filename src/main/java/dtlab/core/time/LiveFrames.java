package dtlab.core.time;

import dtlab.core.math.CompensatedSum;
import java.util.ArrayList;
import java.util.List;

/** Frame lengths that arrive one by one. A frame that has not arrived has not ended, however long one waits. */
public final class LiveFrames implements Pacing {
    private final List<Double> seconds = new ArrayList<>();
    private final CompensatedSum total = new CompensatedSum();

    /** Lengths are kept in whole microseconds, so that they read well in a file. */
    public void add(double length) {
        double kept = (double) Math.max(1, Math.round(length * 1e6)) / 1e6;
        seconds.add(kept);
        total.add(kept);
    }

    public double total() {
        return total.value();
    }

    /** The frames so far. */
    public FrameList recorded() {
        return new FrameList(seconds.stream().mapToDouble(Double::doubleValue).toArray());
    }

    @Override
    public Lengths lengths() {
        return (index, start) -> index < seconds.size() ? seconds.get(index) : Double.POSITIVE_INFINITY;
    }
}
