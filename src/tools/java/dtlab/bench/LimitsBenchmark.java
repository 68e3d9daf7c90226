package dtlab.bench;

import dtlab.cli.Main;
import java.io.*;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.*;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.*;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs a command just inside and just outside each costly limit, in a new JVM with a 1 GB heap, and measures how time
 * grows with the input. Times are the CPU time of the working thread, which other programs on the machine disturb least.
 */
public final class LimitsBenchmark {
    private static final long CAPTURE_BYTES = 500L << 20;

    /** Uneven frames and an engine's fixed steps fill every column of a recording. */
    private static final String FULLEST =
            "{scene: orbit, fps: 1000, jitter: 0.5, loop: godot, callback: fixed, display: interpolated, plots: [energy, error], lanes: [{}, {}], duration: ";

    private final Path folder;
    private boolean failed;

    private LimitsBenchmark(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length > 0) {
            int status = Main.run(args, OutputStream.nullOutputStream(), System.out);
            System.out.println(cpuSeconds());
            System.exit(status);
        }
        var benchmark = new LimitsBenchmark(Files.createTempDirectory("dtlab"));
        try {
            benchmark.growth();
            benchmark.runs();
            benchmark.work();
            benchmark.files();
        } finally {
            try (Stream<Path> all = Files.walk(benchmark.folder)) {
                for (Path file : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
        System.exit(benchmark.failed ? 1 : 0);
    }

    private void growth() {
        tenfold(
                "frames",
                n -> "run " + file("grow.yaml", "{scene: jump, fps: 1000, jitter: 0.5, duration: " + 360 * n + "}"));
        tenfold(
                "rows of CSV",
                n -> "run --format csv " + file("grow.yaml", "{scene: jump, fps: 1000, duration: " + 30 * n + "}"));
        tenfold(
                "steps",
                n -> "run "
                        + file("grow.yaml", "{scene: orbit, loop: fixed-step, step: 10us, duration: " + 20 * n + "}"));
        tenfold("listed frames", n -> "run " + file("grow.yaml", "frames: [" + "1.25ms, ".repeat(50_000 * n) + "1ms]"));
        tenfold(
                "lines of a rule, run",
                n -> "run " + file("grow.yaml", "{duration: 200, rule: '" + "x += dt; ".repeat(720 * n) + "'}"));
        tenfold("capture rows", n -> "capture " + capture("grow.csv", n * (10L << 20)));
        tenfold(
                "pixels",
                n -> "render five-ways -o " + folder.resolve("grow.png") + " --width " + (int) (4216 * Math.sqrt(n)));
    }

    private void runs() throws IOException, InterruptedException {
        file("frames.yaml", FULLEST + "2499}");
        done("5 million frames as CSV", "run frames.yaml --format csv");
        done("the same as a figure with two plots", "render frames.yaml -o frames.pdf");
        done("a sweep of such runs", "sweep frames.yaml --vary seed=1,2 --format json");
        file("lesson.md", "[2499 s](frames.yaml#lane1.gameTime)");
        done("a lesson that quotes one", "verify lesson.md");
        refused("5 million frames", "run frames.yaml --set duration=2502", "5000000");
        refused("the same in a sweep's last run", "sweep frames.yaml --vary duration=1..2502:2501", "5000000");
        file(
                "steps.yaml",
                "{scene: blaster, fps: 86, duration: 1h, loop: fixed-step, step: 2.88ms, lanes: [" + "{}, ".repeat(16)
                        + "]}");
        done("20 million steps of 16 blaster lanes, as a figure", "render steps.yaml -o steps.svg");
        refused("20 million steps", "run steps.yaml --set step=2.879ms", "20000000");
        file(
                "ghosts.yaml",
                "{scene: free, fps: 86, designFps: 1000, duration: 1h, rule: x += dt, lanes: [" + "{}, ".repeat(16)
                        + "]}");
        done("16 rules for an hour, with ghosts at 1000 FPS", "render ghosts.yaml -o ghosts.png");
        done("a check of an hour", "check " + file("hour.txt", "x += dt; y -= dt") + " --duration 1h");
        done("a picture of 100 megapixels", "render five-ways -o large.png --width 13333");
        refused("100 megapixels", "render five-ways -o large.png --width 13334", "100 megapixels");
    }

    /** The limit on a job's work. Under {@code --max-work}, a refusal takes as long as the estimate does. */
    private void work() throws IOException, InterruptedException {
        String bound = " --max-work 60s";
        String rule = "x += dt; ".repeat(7000);
        file("rule.yaml", "{loop: fixed-step, step: 0.1ms, duration: 2000, rule: '" + rule + "'}");
        done("60 s of work: a 64 KB rule", "run rule.yaml --set duration=60" + bound);
        refused("60 s of work: that rule", "run rule.yaml --set duration=62" + bound, "--max-work");
        refused("the same at 20 million steps", "run rule.yaml" + bound, "about 35 min");
        refused("the same in a sweep of 1000 runs", "sweep rule.yaml --vary seed=1..1000" + bound, "days");
        refused("the same in an hour's movie", "render five-ways --set duration=1h -o hour.mp4" + bound, "--max-work");
        file(
                "script.yaml",
                "{duration: 1001, fps: 1, designFps: 1000, script: {language: lua, source: "
                        + "\"x = 0\\nfunction love.update(dt) x = x + dt end\"}}");
        done("a million frames of a script's ghost", "render script.yaml --set duration=1000 -o script.svg");
        refused("a million such frames", "render script.yaml -o script.svg", "1000000");

        var page = new StringBuilder("# Steps\n");
        for (int step = 0; step < 3000; step++) {
            file(
                    "step" + step + ".yaml",
                    "{scene: jump, seed: " + step + ", lanes: [{fps: 30}, {fps: 60}, {fps: 144}]}");
            page.append("\n## Step " + step + "\n\n[Run](step" + step + ".yaml)\n");
        }
        file("steps.md", page.toString());
        done("a handout of 3000 steps", "handout steps.md -o steps.html");
        Files.deleteIfExists(folder.resolve("steps.html"));
    }

    private void files() throws IOException, InterruptedException {
        done("a capture of 500 MB", "capture " + capture("large.csv", CAPTURE_BYTES));
        Files.writeString(folder.resolve("large.csv"), "\n", StandardOpenOption.APPEND);
        refused("a capture of 500 MB", "capture large.csv", "500 MB");
        Files.delete(folder.resolve("large.csv"));
        file(
                "digits.txt",
                new Random(1)
                        .doubles(5_000_000, 0.3, 1)
                        .mapToObj(Double::toString)
                        .collect(Collectors.joining("\n")));
        file("carried.yaml", "{title: 五百万帧, frames: digits.txt}");
        for (String figure : List.of("carried.png", "carried.svg", "carried.pdf")) {
            done("5 million frames of 16 digits into " + figure, "render carried.yaml -o " + figure);
            done("and out again", "run " + figure);
            Files.deleteIfExists(folder.resolve(figure));
        }
        refused(
                "a list of 5 million frames",
                "run " + file("list.yaml", "frames: [" + "1ms, ".repeat(5_000_000) + "1ms]"),
                "5000000");
        refused("1 MB, a file of 90 MB", "run " + file("long.yaml", "# a line of notes\n".repeat(5_000_000)), "1 MB");
    }

    private void tenfold(String what, IntFunction<String> command) {
        // The large case goes first, so that the JIT compiler has warmed up for both.
        double large = leastSeconds(command.apply(10));
        double small = leastSeconds(command.apply(1));
        Benchmarks.atMost(
                "ten times the " + what,
                large / small,
                12,
                Benchmarks.millis(large) + " against " + Benchmarks.millis(small));
    }

    private double leastSeconds(String command) {
        double least = Double.MAX_VALUE;
        for (int i = 0; i < 3; i++) {
            double start = cpuSeconds();
            failed |= Main.run(words(command).toArray(String[]::new), OutputStream.nullOutputStream(), System.err) != 0;
            least = Math.min(least, cpuSeconds() - start);
        }
        return least;
    }

    private void done(String what, String command) throws IOException, InterruptedException {
        System.out.printf(Locale.ROOT, "%-58s %6.2f s%n", "done: " + what, inNewJvm(command, 0, ""));
    }

    private void refused(String what, String command, String bound) throws IOException, InterruptedException {
        Benchmarks.atMost("refused just past " + what + ", s", inNewJvm(command, 2, bound), 1, "");
    }

    /** CPU seconds since the JVM started; NaN unless the command exits with this status and prints these words. */
    private double inNewJvm(String command, int status, String words) throws IOException, InterruptedException {
        String classes = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        var line = new ArrayList<>(
                List.of(Benchmarks.java(), "-Xmx1g", "-cp", classes, LimitsBenchmark.class.getName(), "--lang=en"));
        line.addAll(words(command));
        Process process = new ProcessBuilder(line)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        if (process.waitFor() != status || !said.contains(words)) {
            failed = true;
            System.out.println("FAILED: " + said);
            return Double.NaN;
        }
        return Double.parseDouble(said.substring(said.lastIndexOf('\n') + 1));
    }

    /** Splits a command at its spaces, except those in the temporary folder's path. */
    private List<String> words(String command) {
        return Arrays.stream(command.replace(folder.toString(), "\0").split(" "))
                .map(word -> word.replace("\0", folder.toString()))
                .toList();
    }

    private Path file(String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** PresentMon's table, filled up with blank lines to an exact size. */
    private Path capture(String name, long bytes) {
        String head = "Application,ProcessID,SwapChainAddress,Runtime,Dropped,TimeInSeconds,msBetweenPresents\n";
        var random = new Random(1);
        try (Writer out = Files.newBufferedWriter(folder.resolve(name))) {
            out.write(head);
            for (long left = bytes - head.length(); left > 0; ) {
                String row = left < 100
                        ? "\n"
                        : "game.exe,4321,0x000001F2A3B4C5D0,DXGI,0,1.123456,3." + (1000 + random.nextInt(9000)) + "\n";
                out.write(row);
                left -= row.length();
            }
            return folder.resolve(name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static double cpuSeconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }
}
