package dtlab.bench;

import dtlab.core.script.Program;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.Numbers;
import dtlab.io.platform.Desktop;

/** A rule against the same update written in Java, with nothing else in the loop. */
public final class RuleBenchmark {
    private static final int STEPS = 5_000_000;

    private static double sink;

    private RuleBenchmark() {}

    public static void main(String[] args) {
        Desktop.install();
        compare(
                "a jump",
                "x += 260 * dt; vy += -1800 * dt; y += vy * dt; if (y <= 0 && vy < 0) { y = 0; vy = 720 }",
                () -> {
                    double[] s = new double[4];
                    for (int i = 0; i < STEPS; i++) {
                        double dt = dt(i);
                        s[0] += 260 * dt;
                        s[3] += -1800 * dt;
                        s[1] += s[3] * dt;
                        if (s[1] <= 0 && s[3] < 0) {
                            s[1] = 0;
                            s[3] = 720;
                        }
                    }
                    sink += s[0] + s[1];
                });
        compare("smoothing", "x = lerp(x, 100, 1 - exp(-5 * dt))", () -> {
            double[] s = new double[4];
            for (int i = 0; i < STEPS; i++) {
                s[0] += (100 - s[0]) * (1 - StrictMath.exp(-5 * dt(i)));
            }
            sink += s[0];
        });
        System.out.println("checksum " + sink);
    }

    private static double dt(int step) {
        return 0.016 + (step & 3) * 0.001;
    }

    private static void compare(String what, String source, Runnable java) {
        Program program = Program.of(Rule.parse(source).script(), Program.Scope.free(1));
        double rule = Benchmarks.percentile(
                Benchmarks.seconds(9, () -> {
                    double[] s = program.start();
                    for (int i = 0; i < STEPS; i++) {
                        program.step(s, dt(i), 0);
                    }
                    sink += s[0] + s[1];
                }),
                0.5);
        double plain = Benchmarks.percentile(Benchmarks.seconds(9, java), 0.5);
        Benchmarks.atMost(
                "rule against Java: " + what,
                rule / plain,
                5,
                Numbers.significant(rule / STEPS * 1e9, 2) + " ns a step");
    }
}
