package dtlab.io.platform;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.Internals;
import dtlab.cli.Main;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.run.Yaml;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.Overrides;
import dtlab.core.script.Optimizer;
import dtlab.core.script.Program;
import dtlab.core.script.rule.Rule;
import dtlab.core.time.FrameList;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DesktopTest {
    private static final int STEPS = 600_000;

    /** x after many steps of a quarter second. It fails unless the optimized code took the last of them. */
    private static double hot(String source) {
        Desktop.install();
        Program program = Program.of(Rule.parse(source).script(), Program.Scope.free(1));
        double[] state = program.start();
        for (int step = 0; step < STEPS; step++) {
            program.step(state, 0.25, step * 0.25);
        }
        assertTrue(isOptimized(program), "The rule was still interpreted after " + STEPS + " steps.");
        return state[program.slot("x")];
    }

    private static boolean isOptimized(Program program) {
        Object code = Array.get(Internals.field(program, "handlers"), 0);
        return Internals.field(code, "op").getClass().getName().startsWith(HiddenClassOp.class.getName());
    }

    @Test
    void aHotRuleKeepsItsMeaning() {
        assertEquals(150_000, hot("a = 0; a++; if (a == 1 && t >= 0 || y) x += lerp(0, dt, a) else x = 0"));
    }

    @Test
    void aHotRuleDrawsRandomNumbersInTheSameOrder() {
        var reference = new SplittableRandom(1);
        double sum = 0;
        for (int step = 0; step < STEPS; step++) {
            double first = reference.nextDouble();
            sum += first - reference.nextDouble();
        }
        assertEquals(sum, hot("x += random() - random()"));
    }

    @Test
    void theCommandLineInstallsTheOptimizer() {
        Program.useOptimizer(Optimizer.NONE);
        Main.run(new String[] {"--version"}, OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
        Program program = Program.of(Rule.parse("x += 1").script(), Program.Scope.free(1));
        double[] state = program.start();
        IntStream.range(0, STEPS).forEach(step -> program.step(state, 1, 0));
        assertTrue(isOptimized(program));
    }

    @Test
    void anOverrideCanNameACapture(@TempDir Path folder) throws IOException {
        Desktop.install();
        Path capture = Files.writeString(folder.resolve("game.csv"), "10ms\n20ms\n30ms\n");
        Experiment paced =
                Overrides.apply(Yaml.experiment("scene: run"), List.of("frames=" + capture), "--set", warning -> {});
        assertEquals(new FrameList(0.01, 0.02, 0.03), paced.top().get(Keys.PACING));
    }
}
