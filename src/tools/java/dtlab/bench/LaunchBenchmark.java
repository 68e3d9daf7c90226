package dtlab.bench;

import dtlab.dist.App;
import dtlab.window.EmptyStage;
import dtlab.window.FirstFrame;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Times the jar and the app from the start of the process to the first drawn frame, against an empty JavaFX stage. */
public final class LaunchBenchmark {
    private static final int ROUNDS = 9;

    private LaunchBenchmark() {}

    public static void main(String[] args) throws IOException {
        if (App.lacksDisplay()) {
            System.out.println("Skipped: it needs a display. Put xvfb-run before the command.");
            return;
        }
        if (!App.isCurrent()) {
            App.main(args);
        }
        // The empty stage takes JavaFX from the same jar, on the same JDK with its default flags.
        String classes = App.JAR + File.pathSeparator + "target/tools-classes";
        List<List<String>> commands = List.of(
                List.of(Benchmarks.java(), "-cp", classes, EmptyStage.class.getName()),
                List.of(Benchmarks.java(), "-jar", App.JAR.toString()),
                List.of(App.launcher().toString()));
        Path home = Files.createTempDirectory(Path.of("target"), "launch");
        double[][] seconds = new double[commands.size()][ROUNDS];
        for (List<String> warmUp : commands) {
            secondsToDraw(warmUp, home);
        }
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < commands.size(); i++) {
                seconds[i][round] = secondsToDraw(commands.get(i), home);
            }
        }
        report("The jar's first frame, against an empty stage's", seconds[1], seconds[0], 2);
        report("The app's first frame, against an empty stage's", seconds[2], seconds[0], 1.5);
    }

    private static void report(String what, double[] ours, double[] empty, double target) {
        double median = Benchmarks.percentile(ours, 0.5);
        double base = Benchmarks.percentile(empty, 0.5);
        Benchmarks.atMost(
                what, median / base, target, Benchmarks.millis(median) + " against " + Benchmarks.millis(base));
    }

    private static double secondsToDraw(List<String> command, Path home) throws IOException {
        ProcessBuilder launch = App.trial(command, home).redirectError(ProcessBuilder.Redirect.DISCARD);
        long start = System.nanoTime();
        Process process = launch.start();
        try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
            if (out.lines().noneMatch(FirstFrame.DRAWN::equals)) {
                throw new IOException("drew nothing: " + command);
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            process.onExit().join();
            return seconds;
        }
    }
}
