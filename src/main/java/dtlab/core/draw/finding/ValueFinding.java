package dtlab.core.draw.finding;

import dtlab.core.draw.finding.Finding.Tone;
import dtlab.core.draw.finding.Finding.Topic;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.scene.Slot;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Compares a rule's watched variable with the same rule at its design rate, over the whole run. */
final class ValueFinding {
    private static final int SAMPLES = 400;

    /** The share of its whole travel by which a value may differ. */
    private static final double TOLERANCE = 0.02;

    /** The same for a rule with chance in it, which draws other numbers at another frame rate. */
    private static final double CHANCE_TOLERANCE = 0.3;

    /** An event may come this many frames earlier or later. */
    private static final double FRAMES_OF_GRACE = 1.5;

    private final Recording lane;
    private final Finding agrees;
    private Finding differs;
    private int differsFrom = Integer.MAX_VALUE;

    ValueFinding(Recording lane) {
        this.lane = lane;
        agrees = Finding.of(
                Tone.GOOD, Topic.VALUE, "finding.asDesigned", lane.setup().get(Keys.DESIGN_FPS));
        differs = agrees;
        int stride = 1 + lane.frames() / SAMPLES;
        int[] frames = IntStream.iterate(
                        lane.frames() % stride, frame -> frame <= lane.frames(), frame -> frame + stride)
                .filter(frame -> frame > 0)
                .toArray();
        double start = value(0);
        double travel = Arrays.stream(frames)
                .mapToDouble(frame -> Math.abs(reference(lane.timing().end(frame)) - start))
                .max()
                .orElse(0);
        double allowed =
                1e-9 + travel * (lane.setup().get(Keys.RULE).script().usesRandom() ? CHANCE_TOLERANCE : TOLERANCE);
        double worst = 0;
        for (int frame : frames) {
            double excess = excess(frame);
            if (Math.abs(excess) > Math.max(allowed, Math.abs(worst))) {
                differsFrom = Math.min(differsFrom, frame);
                worst = excess;
            }
        }
        if (worst != 0) {
            double expected = reference(lane.timing().end(lane.frames())) - start;
            differs = Math.abs(excess(lane.frames())) > allowed
                    ? atTheEnd(value(lane.frames()) - start, expected)
                    : fault(worst * expected >= 0 ? "finding.value.early" : "finding.value.late", "");
        }
    }

    private Finding atTheEnd(double moved, double expected) {
        double ratio = moved / expected;
        if (moved == 0) {
            return fault("finding.value.still", "");
        } else if (!(ratio > 0 && ratio < 1000)) {
            return fault("finding.value.off", Numbers.significant(Math.abs(moved - expected), 3));
        }
        return fault(ratio > 1 ? "finding.value.large" : "finding.value.small", Finding.ratio(ratio));
    }

    private Finding fault(String key, String amount) {
        return Finding.of(Tone.FAULT, Topic.VALUE, key, Names.quote(lane.setup().watched()), amount);
    }

    /** How far the value lies outside all that the reference has around the same time. */
    private double excess(int frame) {
        double now = lane.timing().end(frame);
        double grace = FRAMES_OF_GRACE
                * Math.max(lane.timing().length(frame), 1 / lane.setup().get(Keys.DESIGN_FPS));
        DoubleSummaryStatistics around = DoubleStream.of(Math.max(0, now - grace), now, now + grace)
                .map(this::reference)
                .summaryStatistics();
        return value(frame) - Math.max(around.getMin(), Math.min(around.getMax(), value(frame)));
    }

    private double value(int frame) {
        return lane.block(Slot.WATCHED, frame);
    }

    private double reference(double seconds) {
        return lane.ghost(seconds)[Slot.WATCHED];
    }

    Finding at(int frame) {
        return frame >= differsFrom ? differs : agrees;
    }

    boolean differs() {
        return differsFrom != Integer.MAX_VALUE;
    }
}
