package dtlab.bench;

import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.window.MonkeyRun;
import dtlab.window.SliderCorners;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Runs the benchmarks, each in a JVM of its own. Every figure is a ratio of two things measured in the same run. */
public final class Benchmarks {
    private static final Map<String, Class<?>> BY_NAME = new TreeMap<>(Map.ofEntries(
            Map.entry("captures", CaptureBenchmark.class),
            Map.entry("check", CheckBenchmark.class),
            Map.entry("estimates", EstimateBenchmark.class),
            Map.entry("figures", FigureBenchmark.class),
            Map.entry("games", GameBenchmark.class),
            Map.entry("grade", GradeBenchmark.class),
            Map.entry("launch", LaunchBenchmark.class),
            Map.entry("limits", LimitsBenchmark.class),
            Map.entry("rules", RuleBenchmark.class),
            Map.entry("steps", StepBenchmark.class),
            Map.entry("web", WebBenchmark.class),
            Map.entry("window", WindowBenchmark.class)));

    /** These take minutes, so they run only by name. They get the 1 GB heap in which dtlab promises to work. */
    private static final Map<String, Class<?>> ENDURANCE =
            Map.of("corners", SliderCorners.class, "monkey", MonkeyRun.class);

    /** Without the second flag, the toolkit's soft caches would count as a leak. */
    private static final List<String> ENDURANCE_FLAGS = List.of("-Xmx1g", "-XX:SoftRefLRUPolicyMSPerMB=0");

    private Benchmarks() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        System.out.printf(
                "Java %s, %d cores, %s%n",
                Runtime.version(), Runtime.getRuntime().availableProcessors(), System.getProperty("os.name"));
        var known = new TreeMap<>(BY_NAME);
        known.putAll(ENDURANCE);
        for (String name :
                args[0].equals("all") ? BY_NAME.keySet() : List.of(Names.pick(args[0], known.keySet(), "noun.key"))) {
            System.out.println("== " + name);
            var command = new ArrayList<>(List.of(java(), "-cp", System.getProperty("java.class.path")));
            command.addAll(ENDURANCE.containsKey(name) ? ENDURANCE_FLAGS : List.of());
            command.add(known.get(name).getName());
            int status = new ProcessBuilder(command).inheritIO().start().waitFor();
            if (status != 0) {
                System.exit(status);
            }
        }
    }

    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    public static void atMost(String what, double ratio, double target, String detail) {
        print(what, ratio, "<=", target, ratio <= target, detail);
    }

    public static void atLeast(String what, double ratio, double target, String detail) {
        print(what, ratio, ">=", target, ratio >= target, detail);
    }

    private static void print(String what, double ratio, String sign, double target, boolean met, String detail) {
        System.out.printf(
                Locale.ROOT,
                "%-58s %6.2f  target %s %.2f  %-4s  %s%n",
                what,
                ratio,
                sign,
                target,
                met ? "met" : "MISS",
                detail);
    }

    /** The value below which this share of the samples lie. */
    public static double percentile(double[] samples, double share) {
        double[] sorted = samples.clone();
        Arrays.sort(sorted);
        return sorted[(int) Math.ceil(share * sorted.length) - 1];
    }

    /** The seconds that each of several runs takes. */
    public static double[] seconds(int runs, Runnable work) {
        return IntStream.range(0, runs)
                .mapToDouble(run -> {
                    long start = System.nanoTime();
                    work.run();
                    return (System.nanoTime() - start) / 1e9;
                })
                .toArray();
    }

    public static String millis(double seconds) {
        return Numbers.significant(seconds * 1000, 3) + " ms";
    }
}
