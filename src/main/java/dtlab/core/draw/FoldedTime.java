package dtlab.core.draw;

import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.time.Stall;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Real time with its long stalls folded, so that a 30 s breakpoint neither fills the timeline nor keeps a class
 * waiting. <em>Watch time</em> runs evenly along the timeline and during playback.
 */
public final class FoldedTime {
    /** The longest that any stall is watched for, in seconds. */
    public static final double LONGEST_WATCH = 1.5;

    /** Start and end in real time of each fold, in order and apart. */
    private final List<double[]> folds = new ArrayList<>();

    private final double duration;

    FoldedTime(Run run) {
        duration = run.duration();
        run.lanes().stream()
                .flatMap(lane -> lane.setup().get(Keys.STALLS).stream())
                .sorted(Comparator.comparingDouble(Stall::at))
                .forEach(stall -> fold(stall.at(), Math.min(duration, stall.at() + stall.length())));
    }

    private void fold(double start, double end) {
        double[] last = folds.isEmpty() ? null : folds.get(folds.size() - 1);
        if (last != null && start <= last[1]) {
            last[1] = Math.max(last[1], end);
        } else if (end - start > LONGEST_WATCH) {
            folds.add(new double[] {start, end});
        }
    }

    public double watchLength() {
        return watch(duration);
    }

    public double watch(double real) {
        double saved = 0;
        for (double[] fold : folds) {
            double length = fold[1] - fold[0];
            saved += Math.max(0, Math.min(length, real - fold[0])) * (1 - LONGEST_WATCH / length);
        }
        return real - saved;
    }

    public double real(double watch) {
        double real = watch;
        for (double[] fold : folds) {
            real += Math.max(0, Math.min(LONGEST_WATCH, real - fold[0])) * ((fold[1] - fold[0]) / LONGEST_WATCH - 1);
        }
        return Math.max(0, Math.min(duration, real));
    }

    public boolean isFolded(double real) {
        return folds.stream().anyMatch(fold -> real > fold[0] && real < fold[1]);
    }
}
