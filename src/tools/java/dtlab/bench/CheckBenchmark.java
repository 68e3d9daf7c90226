package dtlab.bench;

import dtlab.cli.Main;
import dtlab.core.check.CheckOptions;
import dtlab.core.check.CheckResult;
import dtlab.core.check.RuleCheck;
import dtlab.core.check.Verdict;
import dtlab.core.experiment.Progress;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How long the editor waits for a verdict, and how the check's time grows with the files and with their lines. */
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

    private static final int WARM_UP = 10;
    private static final int SAMPLES = 15;
    private static final double EDITOR_SECONDS = 0.3;

    /** Twenty lines of a small game. Line 11 takes its friction once per frame. */
    private static final String GAME = """
            start { vx = 240; fuel = 100; timer = 0; shots = 0; camera = 0; angle = 0; score = 0 }
            update {
              thrust = 300
              gravity = 600
              fuel -= 8 * dt
              ay = thrust - gravity
              y += vy * dt + 0.5 * ay * dt * dt
              vy += ay * dt
              x += vx * dt
              angle += 90 * dt
              vx *= 0.95
              timer += dt
              if (timer >= 0.25) {
                timer -= 0.25
                shots += 1
              }
              k = 1 - exp(-5 * dt)
              camera += (400 - camera) * k
              score += 10 * dt
            }
            """;

    private static final int GAME_BUG = 11;

    private CheckBenchmark() {}

    public static void main(String[] args) throws IOException {
        submissions();
        scripts();
        editor();
        growth("ten times the lines of a sound rule", "");
        growth("ten times the lines of a rule with a bug", "x += 3\n");
    }

    /** With the blame and the fix, as after each key that is typed. */
    private static void editor() {
        Runnable verdict = () -> {
            CheckResult result = check(GAME);
            if (result.guiltyLine().orElse(0) != GAME_BUG || result.fix().isEmpty()) {
                throw new IllegalStateException("line " + GAME_BUG + " was not blamed and fixed: " + result);
            }
        };
        Benchmarks.seconds(WARM_UP, verdict);
        double median = Benchmarks.percentile(Benchmarks.seconds(SAMPLES, verdict), 0.5);
        Benchmarks.atMost(
                "a 20-line rule's verdict and fix once warm, against 300 ms",
                median / EDITOR_SECONDS,
                1,
                Benchmarks.millis(median));
    }

    /** Each line has a variable of its own, so the watched state grows with the rule. */
    private static void growth(String what, String lastLine) {
        // The large case goes first, so that the JIT compiler has warmed up for both.
        double large = leastSeconds(counters(200) + lastLine);
        double small = leastSeconds(counters(20) + lastLine);
        Benchmarks.atMost(what, large / small, 12, Benchmarks.millis(large) + " against " + Benchmarks.millis(small));
    }

    private static String counters(int lines) {
        return IntStream.rangeClosed(1, lines)
                .mapToObj(i -> "n" + i + " += " + i + " * dt\n")
                .collect(Collectors.joining());
    }

    private static double leastSeconds(String rule) {
        return Arrays.stream(Benchmarks.seconds(SAMPLES, () -> {
                    if (check(rule).verdict() == Verdict.ERROR) {
                        throw new IllegalStateException("the rule was not run");
                    }
                }))
                .min()
                .orElseThrow();
    }

    private static CheckResult check(String rule) {
        return RuleCheck.of(rule, CheckOptions.DEFAULT, Progress.NONE);
    }

    /** Both start a new JVM. */
    private static void submissions() throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "submissions"));
        for (int i = 0; i < 80; i++) {
            Files.writeString(
                    folder.resolve(i + ".rule"), RULES.get(i % RULES.size()).replace("N", String.valueOf(100 + i)));
        }
        double one = seconds(folder.resolve("1.rule"), 1);
        // Five of the eight rules depend on the frame rate.
        double all = seconds(folder, 50);
        Benchmarks.atMost(
                "80 submissions from a cold start, against one",
                all / one,
                3,
                Benchmarks.millis(all) + " against " + Benchmarks.millis(one));
    }

    /** Each run starts a new JVM. The long script has a bug, and so has every other one of the eighty. */
    private static void scripts() throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "scripts"));
        for (int i = 0; i < 80; i++) {
            SampleScripts.Sample sample = SampleScripts.ALL.get(i % SampleScripts.ALL.size());
            Files.writeString(folder.resolve(i + "." + sample.extension()), sample.source(10 + i, i % 2 == 0));
        }
        double rule = seconds(Files.writeString(Path.of("target", "line.rule"), "x += 3"), 1);
        double one = seconds(folder.resolve("0.cs"), 1);
        double all = seconds(folder, 40);
        Benchmarks.atMost(
                "a 150-line script from a cold start, against a one-line rule",
                one / rule,
                3,
                Benchmarks.millis(one) + " against " + Benchmarks.millis(rule));
        Benchmarks.atMost(
                "80 scripts from a cold start, against a one-line rule",
                all / rule,
                10,
                Benchmarks.millis(all) + " against " + Benchmarks.millis(rule));
    }

    /** Fails unless so many files are found to be dependent. */
    private static double seconds(Path path, long dependent) {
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
                        long found = new String(sheet.readAllBytes(), StandardCharsets.UTF_8)
                                .lines()
                                .filter(row -> row.contains(",dependent,"))
                                .count();
                        if (found != dependent) {
                            throw new IOException(
                                    found + " dependent, not " + dependent + ", from " + command.command());
                        }
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                }),
                0.5);
    }
}
