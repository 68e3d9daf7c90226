package dtlab.core.draw.plot;

import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.FrameTiming;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.run.Signal;
import dtlab.core.math.Instants;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One signal of every lane against real time, worked out once for a run. A long run is thinned to the lowest and the
 * highest value in each column, so no spike is lost and painting costs the same for any length.
 */
public final class TimePlot {
    private static final int COLUMNS = 600;

    /** A frame longer than this is drawn as what it is on screen: a standstill, then a jump. */
    private static final double HELD_SECONDS = 0.2;

    /** A lane this many times larger than the ideal does not set the scale. */
    private static final double OUTLIER = 20;

    /** What stands in for the size of an ideal that is 0 throughout, as that of the error is. */
    private static final double SIZE_OF_ZERO = 5000;

    private final Run run;
    private final Signal signal;
    private final List<double[]> curves = new ArrayList<>();
    private final List<double[]> ideals = new ArrayList<>();
    private final Axis axis;

    public TimePlot(Run run, String name, Progress progress) {
        this.run = run;
        signal = Signal.of(name, run.experiment());
        for (Recording lane : run.lanes()) {
            curves.add(thinned(lane, progress.part(curves.size(), run.lanes().size())));
            double[] ideal = ideal(lane);
            if (values(ideal).anyMatch(Double::isFinite)
                    && ideals.stream().noneMatch(other -> Arrays.equals(other, ideal))) {
                ideals.add(ideal);
            }
        }
        axis = scale();
    }

    private double[] thinned(Recording lane, Progress progress) {
        DoubleStream.Builder pairs = DoubleStream.builder();
        FrameTiming timing = lane.timing();
        int frame = signal.firstFrame();
        double before = Double.NaN;
        while (frame <= lane.frames()) {
            progress.report(frame / (lane.frames() + 1.0));
            int last = frame == 0 ? 0 : Math.max(frame, lane.frameAt(timing.end(frame - 1) + run.duration() / COLUMNS));
            int lowAt = frame;
            int highAt = frame;
            double latest = signal.value().at(lane, frame);
            double low = latest;
            double high = latest;
            if (signal.firstFrame() > 0) {
                pairs.add(timing.end(frame - 1)).add(latest);
            } else if (timing.length(frame) > HELD_SECONDS) {
                pairs.add(timing.end(frame - 1))
                        .add(before)
                        .add(timing.end(frame))
                        .add(before);
            }
            for (int other = frame + 1; other <= last; other++) {
                latest = signal.value().at(lane, other);
                if (latest < low) {
                    low = latest;
                    lowAt = other;
                } else if (latest > high) {
                    high = latest;
                    highAt = other;
                }
            }
            pairs.add(timing.end(Math.min(lowAt, highAt))).add(lowAt < highAt ? low : high);
            if (lowAt != highAt) {
                pairs.add(timing.end(Math.max(lowAt, highAt))).add(lowAt < highAt ? high : low);
            }
            before = latest;
            frame = last + 1;
        }
        return pairs.build().toArray();
    }

    private double[] ideal(Recording lane) {
        var pairs = new double[2 * (COLUMNS + 1)];
        for (int i = 0; i <= COLUMNS; i++) {
            pairs[2 * i] = run.duration() * i / COLUMNS;
            pairs[2 * i + 1] = signal.ideal().at(lane, pairs[2 * i]);
        }
        return pairs;
    }

    static DoubleStream values(double[] pairs) {
        return IntStream.range(0, pairs.length / 2).mapToDouble(i -> pairs[2 * i + 1]);
    }

    /** Fits the ideal and the lanes that stay near it. Of the others, it takes in enough to show them leaving. */
    private Axis scale() {
        if (ideals.isEmpty()) {
            return Axis.around(
                    DoubleStream.concat(DoubleStream.of(0), curves.stream().flatMapToDouble(TimePlot::values)),
                    false,
                    0.06);
        }
        double largest = ideals.stream()
                .flatMapToDouble(TimePlot::values)
                .filter(Double::isFinite)
                .map(Math::abs)
                .max()
                .orElse(0);
        double limit = OUTLIER * (largest > 1e-9 ? largest : SIZE_OF_ZERO);
        List<double[]> tame = Stream.concat(
                        ideals.stream(),
                        curves.stream().filter(curve -> values(curve).noneMatch(value -> Math.abs(value) > limit)))
                .toList();
        double size = tame.stream()
                .flatMapToDouble(TimePlot::values)
                .filter(Double::isFinite)
                .map(Math::abs)
                .max()
                .orElse(0);
        double reach = size > 1e-9 ? 3 * size : limit;
        return Axis.around(
                DoubleStream.concat(
                        tame.stream().flatMapToDouble(TimePlot::values),
                        curves.stream().flatMapToDouble(TimePlot::values).filter(value -> Math.abs(value) <= reach)),
                false,
                0.06);
    }

    /** Whether part of some lane lies beyond the scale. */
    boolean isCut() {
        return curves.stream()
                .flatMapToDouble(TimePlot::values)
                .anyMatch(value -> value < axis.low() || value > axis.high());
    }

    /** A lane's value in the frame on screen at a real time; NaN before it has one, or once it has diverged. */
    public double valueAt(int index, double real) {
        Recording lane = run.lanes().get(index);
        int frame = lane.frameAt(real);
        boolean gone = Instants.reached(real, lane.divergedAt().orElse(Double.MAX_VALUE));
        return gone || frame < signal.firstFrame() ? Double.NaN : signal.value().at(lane, frame);
    }

    public Run run() {
        return run;
    }

    public Signal signal() {
        return signal;
    }

    List<double[]> curves() {
        return curves;
    }

    List<double[]> ideals() {
        return ideals;
    }

    Axis axis() {
        return axis;
    }
}
