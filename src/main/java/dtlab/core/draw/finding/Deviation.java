package dtlab.core.draw.finding;

import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.settings.Keys;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** How far one value of a lane strays from its ghost's over the whole run, and from which frame. */
final class Deviation {
    /** The share of its whole travel by which a value may differ and be the same. */
    static final double SAME = 0.02;

    private static final int SAMPLES = 400;

    /** An event may come this many frames earlier or later. */
    private static final double FRAMES_OF_GRACE = 1.5;

    private final Recording lane;
    private final IntToDoubleFunction value;
    private final DoubleUnaryOperator reference;
    private final IntToDoubleFunction grace;
    private final double travel;
    private double worst;
    private int worstFrame;
    private int differsFrom = Integer.MAX_VALUE;

    /**
     * @param value by frame
     * @param reference by real time
     * @param grace the seconds by which a frame's value may be early or late
     * @param same the share of its travel by which it may differ
     */
    Deviation(
            Recording lane,
            IntToDoubleFunction value,
            DoubleUnaryOperator reference,
            IntToDoubleFunction grace,
            double same) {
        this.lane = lane;
        this.value = value;
        this.reference = reference;
        this.grace = grace;
        int[] frames = sampledFrames(lane);
        travel = Arrays.stream(frames)
                .mapToDouble(
                        frame -> Math.abs(reference.applyAsDouble(lane.timing().end(frame)) - value.applyAsDouble(0)))
                .max()
                .orElse(0);
        double allowed = 1e-9 + travel * same;
        for (int frame : frames) {
            double excess = excess(frame);
            if (Math.abs(excess) > Math.max(allowed, Math.abs(worst))) {
                differsFrom = Math.min(differsFrom, frame);
                worst = excess;
                worstFrame = frame;
            }
        }
    }

    /** Some hundreds of frames, evenly spread and ending with the last. */
    static int[] sampledFrames(Recording lane) {
        int stride = 1 + lane.frames() / SAMPLES;
        return IntStream.iterate(lane.frames() % stride, frame -> frame <= lane.frames(), frame -> frame + stride)
                .filter(frame -> frame > 0)
                .toArray();
    }

    static double frameOfGrace(Recording lane, int frame) {
        return FRAMES_OF_GRACE
                * Math.max(lane.timing().length(frame), 1 / lane.setup().get(Keys.DESIGN_FPS));
    }

    /** How far the value lies outside all that the reference has around the same time. */
    double excess(int frame) {
        double now = lane.timing().end(frame);
        double slack = grace.applyAsDouble(frame);
        DoubleSummaryStatistics around = DoubleStream.of(Math.max(0, now - slack), now, now + slack)
                .map(reference)
                .summaryStatistics();
        double own = value.applyAsDouble(frame);
        return own - Math.max(around.getMin(), Math.min(around.getMax(), own));
    }

    boolean exists() {
        return worst != 0;
    }

    /** The largest excess, with its sign. */
    double worst() {
        return worst;
    }

    /** How far the value is from the reference where its excess is largest. */
    double gap() {
        return value.applyAsDouble(worstFrame)
                - reference.applyAsDouble(lane.timing().end(worstFrame));
    }

    /** Whether the value is then where the reference is heading, and not where it has been. */
    boolean isAhead() {
        double now = lane.timing().end(worstFrame);
        double slack = grace.applyAsDouble(worstFrame);
        double heading = reference.applyAsDouble(now + slack) - reference.applyAsDouble(Math.max(0, now - slack));
        // A reference at rest has either arrived or not yet set off.
        return heading != 0 ? heading * worst > 0 : reference.applyAsDouble(now) == reference.applyAsDouble(0);
    }

    /** The largest excess as a share of the reference's travel. */
    double share() {
        return Math.abs(worst) / travel;
    }

    boolean showsBy(int frame) {
        return frame >= differsFrom;
    }
}
