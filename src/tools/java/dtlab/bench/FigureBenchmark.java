package dtlab.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times the packaged jar from a cold start: a PNG against a plain run, and writing a GIF against its length. */
public final class FigureBenchmark {
    private static final int ROUNDS = 7;
    private static final double GIF_SECONDS = 4;

    private FigureBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("dtlab-figures");
        Path png = folder.resolve("x.png");
        Path gif = folder.resolve("x.gif");
        try {
            double[] runs = new double[ROUNDS];
            double[] stills = new double[ROUNDS];
            for (int i = 0; i < ROUNDS; i++) {
                runs[i] = seconds("run", "five-ways");
                stills[i] = seconds("render", "five-ways", "-o", png.toString());
            }
            double run = Benchmarks.percentile(runs, 0.5);
            double still = Benchmarks.percentile(stills, 0.5);
            Benchmarks.atMost(
                    "One PNG from a cold start, against run",
                    still / run,
                    2,
                    Benchmarks.millis(still) + " against " + Benchmarks.millis(run));
            double movie = seconds("render", "five-ways", "-o", gif.toString(), "--width", "1280");
            Benchmarks.atMost(
                    "Writing a 1280-wide GIF, against its length of 4 s",
                    movie / GIF_SECONDS,
                    3,
                    Benchmarks.millis(movie));
            Benchmarks.atMost("Its size in MB", Files.size(gif) / 1e6, 2, Files.size(gif) + " bytes");
        } finally {
            Files.deleteIfExists(png);
            Files.deleteIfExists(gif);
            Files.delete(folder);
        }
    }

    private static double seconds(String... arguments) throws IOException {
        return seconds(List.of("-jar", "target/dtlab.jar"), arguments);
    }

    /** Runs a command of dtlab in a new JVM, which {@code launch} tells where to find it. */
    static double seconds(List<String> launch, String... arguments) throws IOException {
        var command = new ArrayList<>(List.of(Benchmarks.java()));
        command.addAll(launch);
        command.addAll(List.of(arguments));
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException("failed: " + command);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
