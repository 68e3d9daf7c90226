package dtlab.bench;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.format.ExperimentReader;
import dtlab.core.scene.Slot;
import dtlab.core.text.Numbers;

/** A recorded step of the jump, against a bare loop that fills arrays with the same numbers. */
public final class StepBenchmark {
    private static final int FRAMES = 1_000_000;
    private static final double DT = 1 / 1000.0;

    private static double sink;

    private StepBenchmark() {}

    public static void main(String[] args) {
        Experiment jump = ExperimentReader.parse("{scene: jump, fps: 1000, duration: 1000s}", "", null);
        Recording lane = Run.of(jump).lanes().get(0);
        if (Math.abs(lane.block(Slot.Y, FRAMES) - row()[1][FRAMES - 1]) > 1e-6) {
            throw new IllegalStateException("the bare loop is not the same jump");
        }
        var recorded = new double[25];
        var row = new double[recorded.length];
        // Interleaved, so that a change in the machine's load affects both alike.
        for (int i = 0; i < recorded.length; i++) {
            recorded[i] = Benchmarks.seconds(
                    1, () -> sink += Run.of(jump).lanes().get(0).gameTime())[0];
            row[i] = Benchmarks.seconds(1, () -> sink += row()[1][FRAMES - 1])[0];
        }
        report("a recorded step, against a loop that stores its CSV row", recorded, row);
        if (Double.isNaN(sink)) {
            throw new IllegalStateException("a run diverged");
        }
    }

    private static void report(String what, double[] ours, double[] bare) {
        double one = Benchmarks.percentile(ours, 0.5);
        double other = Benchmarks.percentile(bare, 0.5);
        Benchmarks.atMost(
                what,
                one / other,
                3,
                Numbers.fixed(one / FRAMES * 1e9, 1) + " ns against " + Numbers.fixed(other / FRAMES * 1e9, 1));
    }

    private static double[][] row() {
        var out = new double[11][FRAMES];
        double x = 0;
        double y = 0;
        double vx = 260;
        double vy = 720;
        double t = 0;
        for (int i = 0; i < FRAMES; i++) {
            vy += -1800 * DT;
            x += vx * DT;
            y += vy * DT;
            t += DT;
            if (y <= 1e-6 && vy < 0) {
                y = 0;
                vy = 720;
            }
            out[0][i] = x;
            out[1][i] = y;
            out[2][i] = vx;
            out[3][i] = vy;
            out[4][i] = t;
            out[5][i] = t;
            out[6][i] = DT;
            out[7][i] = DT;
            out[8][i] = 1;
            out[9][i] = DT;
            out[10][i] = Double.NaN;
        }
        return out;
    }
}
