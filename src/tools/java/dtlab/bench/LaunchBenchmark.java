package dtlab.bench;

import dtlab.core.text.Numbers;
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
        double[][] complete = new double[commands.size()][ROUNDS];
        for (List<String> warmUp : commands) {
            secondsToDraw(warmUp, home);
        }
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < commands.size(); i++) {
                double[] times = secondsToDraw(commands.get(i), home);
                seconds[i][round] = times[0];
                complete[i][round] = times[1];
            }
        }
        report("The jar's first frame, against an empty stage's", seconds[1], seconds[0], 2);
        report("The app's first frame, against an empty stage's", seconds[2], seconds[0], 1.5);
        double empty = Benchmarks.percentile(seconds[0], 0.5);
        System.out.println("Every control is built after "
                + Numbers.fixed(Benchmarks.percentile(complete[1], 0.5) / empty, 2) + " times that for the jar, and "
                + Numbers.fixed(Benchmarks.percentile(complete[2], 0.5) / empty, 2) + " for the app.");
    }

    private static void report(String what, double[] ours, double[] empty, double target) {
        double median = Benchmarks.percentile(ours, 0.5);
        double base = Benchmarks.percentile(empty, 0.5);
        Benchmarks.atMost(
                what, median / base, target, Benchmarks.millis(median) + " against " + Benchmarks.millis(base));
    }

    /** The seconds to the first frame, and to the one in which every control is there. */
    private static double[] secondsToDraw(List<String> command, Path home) throws IOException {
        ProcessBuilder launch = App.trial(command, home).redirectError(ProcessBuilder.Redirect.DISCARD);
        long start = System.nanoTime();
        Process process = launch.start();
        try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
            double[] seconds = out.lines()
                    .filter(List.of(FirstFrame.DRAWN, FirstFrame.COMPLETE)::contains)
                    .mapToDouble(line -> (System.nanoTime() - start) / 1e9)
                    .toArray();
            if (seconds.length != 2) {
                throw new IOException("drew nothing: " + command);
            }
            process.onExit().join();
            return seconds;
        }
    }
}
