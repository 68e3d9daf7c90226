package dtlab.core.check.families;

import dtlab.core.script.Program;
import dtlab.core.script.rule.Rule;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/** A part's outcome through 2 s and a thirtieth more, measured without the check. */
final class Track {
    private static final int SEEDS = 4000;

    /** The value at the start and after each frame; with chance, its mean over many seeds. */
    private final double[] mean;

    /** The standard deviation over those seeds. */
    private final double[] spread;

    private final double travel;

    private Track(double[] mean, double[] spread, double travel) {
        this.mean = mean;
        this.spread = spread;
        this.travel = travel;
    }

    static Track of(String source, Part part, int fps) {
        Program program = Program.of(Rule.parse(source).script(), Program.Scope.free(0));
        int slot = program.slot(part.outcome());
        int seeds = part.shape.family() == Family.CHANCE ? SEEDS : 1;
        int length = 2 * fps + fps / 30 + 1;
        double[] mean = new double[length];
        double[] squares = new double[length];
        double travel = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            double[] state = program.withSeed(seed).start();
            double least = state[slot];
            double greatest = least;
            for (int frame = 0; frame < length; frame++) {
                double value = state[slot];
                double fromOldMean = value - mean[frame];
                mean[frame] += fromOldMean / seed;
                squares[frame] += fromOldMean * (value - mean[frame]);
                if (frame <= 2 * fps) {
                    least = Math.min(least, value);
                    greatest = Math.max(greatest, value);
                }
                program.step(state, 1.0 / fps, (double) frame / fps);
            }
            travel += (greatest - least) / seeds;
        }
        return new Track(
                mean, Arrays.stream(squares).map(sum -> Math.sqrt(sum / seeds)).toArray(), travel);
    }

    /** The distance between the least and the greatest value of a run, averaged over the seeds. */
    double travel() {
        return travel;
    }

    /** How far the other track at its frame is from this one within {@code slack} frames of {@code frame}. */
    double distance(int frame, int slack, Track other, int otherFrame) {
        DoubleSummaryStatistics near =
                Arrays.stream(mean, frame - slack, frame + slack + 1).summaryStatistics();
        double value = other.mean[otherFrame];
        double outside = Math.max(near.getMin() - value, value - near.getMax());
        return Math.max(outside, Math.abs(spread[frame] - other.spread[otherFrame]));
    }
}
