package dtlab.bench;

import dtlab.cli.Main;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Compares the estimates of small jobs of every kind with the CPU time that they take. A command's estimate is read from
 * its refusal under {@code --max-work 0}. Arguments pick the jobs whose names start with them.
 */
public final class EstimateBenchmark {
    private static final Pattern ESTIMATE = Pattern.compile("about ([\\d.]+) s");
    private static final double TARGET = 3;
    private static final String HEAVY_RULE = "rule: '" + "x += dt; ".repeat(7000) + "'";
    private static final String SCRIPT =
            "script: {language: lua, source: \"x = 0\\nfunction love.update(dt)\\n for i = 1, 100 do x = x + dt end\\nend\"}";

    private final Path folder;
    private final List<String> wanted;

    private EstimateBenchmark(Path folder, List<String> wanted) {
        this.folder = folder;
        this.wanted = wanted;
    }

    public static void main(String[] args) throws IOException {
        var benchmark = new EstimateBenchmark(Files.createTempDirectory("dtlab"), List.of(args));
        try {
            // A long job's time is that of compiled code, so the first use of each part is left out.
            benchmark.command("render five-ways -o @warm.gif --width 320 --to 1");
            benchmark.runs();
            benchmark.exports();
            benchmark.checks();
            benchmark.lessons();
        } finally {
            try (Stream<Path> all = Files.walk(benchmark.folder)) {
                for (Path file : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private void runs() throws IOException {
        write("rule.yaml", "{duration: 300, " + HEAVY_RULE + "}");
        compare("run: a 64 KB rule", "run @rule.yaml");
        write("maths.yaml", "{duration: 300, rule: '" + "x += sin(t) * pow(0.9, t); ".repeat(700) + "'}");
        compare("run: a rule of sines and powers", "run @maths.yaml");
        write("game.yaml", "{scene: geo-blaster, loop: fixed-step, step: 1ms, duration: 1000}");
        compare("run: a game", "run @game.yaml");
        write("script.yaml", "{duration: 800, lanes: [{}, {}, {}], " + SCRIPT + "}");
        compare("run: an engine script", "run @script.yaml");
        compare("sweep: 1000 short runs", "sweep five-ways --set duration=30 --vary seed=1..1000 --metric x");
        write("steps.yaml", "{scene: orbit, loop: fixed-step, step: 10us, duration: 20}");
        compare("sweep: runs of many steps", "sweep @steps.yaml --vary seed=1..20");
    }

    private void exports() throws IOException {
        write("ghost.yaml", "{scene: free, fps: 1, designFps: 100, duration: 100, " + HEAVY_RULE + "}");
        compare("figure: a rule's ghost", "render @ghost.yaml -o @ghost.svg");
        write(
                "plots.yaml",
                "{duration: 100, plots: [a, b], rule: 'a += dt; b += dt; " + "x += dt; ".repeat(7000) + "'}");
        compare("figure: plots of variables", "render @plots.yaml -o @plots.svg");
        write(
                "scenery.yaml",
                "{scene: free, duration: 20, rule: x += dt, lanes: [{}, {}, {}, {}], scenery: ["
                        + ("{is: block, x: '" + "x * t + ".repeat(120) + "1'}, ").repeat(100) + "]}");
        compare("figure: scenery formulas", "render @scenery.yaml -o @scenery.svg");
        compare("figure: 50 megapixels", "render five-ways -o @large.png --width 9400");
        compare("movie: a GIF", "render five-ways -o @movie.gif");
        compare("movie: a small GIF", "render five-ways -o @movie.gif --width 320 --speed 0.5");
        compare("movie: an MP4", "render five-ways -o @movie.mp4");
        compare("movie: a large MP4 of one lane", "render @steps.yaml -o @movie.mp4 --width 2560 --to 1");
    }

    private void checks() throws IOException {
        write("long.txt", lines(40, i -> "a" + i + " += sin(t) * dt"));
        compare("check: a rule for 10 min", "check @long.txt --duration 10min");
        for (int i = 0; i < 200; i++) {
            write(
                    "rules/" + i + ".txt",
                    lines(10, n -> "v" + n + " += 3 * dt") + "\nx += " + i + (i % 2 == 0 ? "" : " * dt"));
        }
        compare("check: 200 rules", "check @rules --duration 10");
        for (int i = 0; i < 30; i++) {
            write(
                    "scripts/" + i + "/main.lua",
                    lines(20, n -> "v" + n + " = 0") + "\nx = 0\nfunction love.update(dt)\n"
                            + lines(20, n -> "  v" + n + " = v" + n + " + 3 * dt") + "\n  x = x + " + (i + 1)
                            + (i % 2 == 0 ? "" : " * dt") + "\nend\n");
        }
        compare("check: 30 scripts", "check @scripts --duration 10");
    }

    private void lessons() throws IOException {
        for (int i = 0; i < 300; i++) {
            write("steps/" + i + ".yaml", "{scene: jump, lanes: [{fps: 30}, {fps: " + (i + 31) + "}]}");
        }
        write("steps/en.md", "# Steps\n" + lines(300, i -> "\n## Step " + i + "\n\n[Run](" + i + ".yaml)"));
        compare("handout: 300 steps", "handout @steps -o @steps.html");
        write("formulas/en.md", "# Formulas\n" + lines(1000, i -> "\nThen $x_{" + i + "} = \\frac{a}{2} t^2$ holds."));
        compare("site: 1000 formulas", "site @formulas -o @site");
        for (LessonSource lesson : Lessons.bundled().subList(2, 4)) {
            compare("verify: " + lesson.name(), "verify " + lesson.name());
        }
    }

    private void compare(String what, String command) {
        if (!wanted.isEmpty() && wanted.stream().noneMatch(what::startsWith)) {
            return;
        }
        String refusal = command(command + " --max-work 0");
        Matcher found = ESTIMATE.matcher(refusal);
        if (!found.find()) {
            throw new IllegalStateException(what + ": " + refusal);
        }
        double estimate = Double.parseDouble(found.group(1));
        double start = cpuSeconds();
        command(command);
        double taken = cpuSeconds() - start;
        Benchmarks.atMost(
                what,
                Math.max(estimate / taken, taken / estimate),
                TARGET,
                String.format(Locale.ROOT, "estimated %.2f s, took %.2f", estimate, taken));
    }

    /** What it says on standard error. A word that starts with @ is a path in the temporary folder. */
    private String command(String line) {
        var words = new ArrayList<>(List.of("--lang=en"));
        Arrays.stream(line.split(" ", -1))
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .forEach(words::add);
        var said = new ByteArrayOutputStream();
        Main.run(words.toArray(String[]::new), OutputStream.nullOutputStream(), said);
        return said.toString(StandardCharsets.UTF_8);
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
    }

    /** Of all Java threads, since some commands use every core. The compiler's and the collector's are not among them. */
    private static double cpuSeconds() {
        var threads = ManagementFactory.getThreadMXBean();
        return Arrays.stream(threads.getAllThreadIds())
                        .map(threads::getThreadCpuTime)
                        .filter(nanos -> nanos > 0)
                        .sum()
                / 1e9;
    }
}
