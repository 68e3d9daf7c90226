package dtlab.bench;

import dtlab.cli.Main;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Checking 80 students' rules in one command, against checking one. Both start a new JVM. */
public final class CheckBenchmark {
    private static final int ROUNDS = 3;
    private static final List<String> RULES = List.of(
            "x += N * dt",
            "x += N",
            "x = lerp(x, N, 0.1)",
            "x += (N - x) * 5 * dt",
            "vy -= N\ny += vy",
            "x += floor(N * dt)",
            "start { vx = N }\nupdate { x += vx * dt; vx *= 0.9 }",
            "x += (N");

    private CheckBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "submissions"));
        for (int i = 0; i < 80; i++) {
            Files.writeString(
                    folder.resolve(i + ".rule"), RULES.get(i % RULES.size()).replace("N", String.valueOf(100 + i)));
        }
        double one = seconds(folder.resolve("1.rule"));
        double all = seconds(folder);
        Benchmarks.atMost(
                "80 submissions from a cold start, against one",
                all / one,
                3,
                Benchmarks.millis(all) + " against " + Benchmarks.millis(one));
    }

    private static double seconds(Path path) {
        var command = new ProcessBuilder(
                        Benchmarks.java(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "check",
                        path.toString(),
                        "--format",
                        "csv")
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        return Benchmarks.percentile(
                Benchmarks.seconds(ROUNDS, () -> {
                    try (InputStream sheet = command.start().getInputStream()) {
                        if (sheet.readAllBytes().length == 0) {
                            throw new IOException("no sheet from " + command.command());
                        }
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                }),
                0.5);
    }
}
