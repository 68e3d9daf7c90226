package dtlab.io.capture;

import dtlab.core.math.CompensatedSum;
import dtlab.core.time.FrameList;
import java.util.PriorityQueue;

/**
 * Summary statistics of frame times. Times are in seconds.
 *
 * @param worstIndex the first of the longest frames, from 0
 * @param worstAt when that frame starts
 * @param onePercentLowFps the frame rate over the slowest 1% of the frames, their number rounded up
 */
public record FrameStats(
        int frames, double total, double mean, double worst, int worstIndex, double worstAt, double onePercentLowFps) {
    public static FrameStats of(FrameList list) {
        int count = list.size();
        int worst = 0;
        double worstAt = 0;
        var now = new CompensatedSum();
        var slowest = new PriorityQueue<Double>();
        int kept = (count + 99) / 100;
        for (int i = 0; i < count; i++) {
            double length = list.get(i);
            if (length > list.get(worst)) {
                worst = i;
                worstAt = now.value();
            }
            now.add(length);
            if (slowest.size() < kept) {
                slowest.add(length);
            } else if (length > slowest.element()) {
                slowest.remove();
                slowest.add(length);
            }
        }
        double slow = slowest.stream().mapToDouble(Double::doubleValue).sum();
        return new FrameStats(count, list.total(), list.total() / count, list.get(worst), worst, worstAt, kept / slow);
    }
}
