package dtlab.core.experiment.sweep;

import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.cost.RunCost;
import dtlab.core.experiment.run.LaneResult;
import dtlab.core.experiment.run.Run;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One run for each value of a setting. Only the lanes' results are kept, so memory does not grow with the runs. */
public record Sweep(SweepPlan plan, List<Point> points) {
    /** Below this share of the block's coordinates, a result is rounding noise and says nothing about the method. */
    private static final double NOISE = 1e-12;

    private static final List<String> COUNTS = List.of("frames", "steps", "gameTime");

    /** The results at one value; {@code number} is NaN for a value such as {@code off}. */
    public record Point(String text, double number, List<LaneResult> lanes) {}

    /** The work of all its runs. A long sweep that is past a limit is refused here, so that nobody is asked about it first. */
    public static Cost cost(SweepPlan plan, List<SweepVariant> variants, Progress progress) {
        var prices = new RunCost();
        Cost cost = Cost.NONE;
        for (SweepVariant variant : variants) {
            progress.report(0);
            cost = cost.plus(prices.run(variant.experiment()));
        }
        if (cost.isLong()) {
            checkEnds(plan, variants, progress);
        }
        return cost;
    }

    /** With every metric of every run. */
    public static Sweep of(SweepPlan plan, List<SweepVariant> variants, Progress progress) {
        return of(plan, variants, false, progress);
    }

    /** With only what its {@link #metric} needs, since a rule may have thousands of variables. */
    public static Sweep ofOneMetric(SweepPlan plan, List<SweepVariant> variants, Progress progress) {
        return of(plan, variants, true, progress);
    }

    /** A run grows with its value or against it, so the ends tell at once whether the sweep is past a limit. */
    private static void checkEnds(SweepPlan plan, List<SweepVariant> variants, Progress progress) {
        Comparator<SweepVariant> byValue = Comparator.comparingDouble(SweepVariant::number);
        for (SweepVariant end : List.of(Collections.min(variants, byValue), Collections.max(variants, byValue))) {
            try {
                Run.checkSize(end.experiment(), share -> progress.report(0));
            } catch (InputError e) {
                throw blame(plan, end, e);
            }
        }
    }

    private static Sweep of(SweepPlan plan, List<SweepVariant> variants, boolean oneMetric, Progress progress) {
        checkEnds(plan, variants, progress);
        var points = new ArrayList<Point>();
        var dropped = new HashSet<String>();
        for (SweepVariant variant : variants) {
            Progress part = progress.part(points.size(), variants.size());
            part.report(0);
            try {
                List<LaneResult> lanes = LaneResult.of(Run.of(variant.experiment(), part)).stream()
                        .map(lane -> lane.without(dropped))
                        .toList();
                points.add(new Point(variant.text(), variant.number(), lanes));
            } catch (InputError e) {
                throw blame(plan, variant, e);
            }
            if (points.size() == (plan.vary().equals("scene") ? variants.size() : 1)) {
                // A misspelt metric is refused as soon as all metrics are known.
                String metric = new Sweep(plan, points).metric();
                if (oneMetric) {
                    dropped.addAll(metricsOf(points.get(0).lanes().stream()));
                    List.of("x", "y", metric).forEach(dropped::remove);
                }
            }
        }
        return new Sweep(plan, List.copyOf(points));
    }

    private static InputError blame(SweepPlan plan, SweepVariant variant, InputError error) {
        return new InputError("error.sweep.run", plan.vary(), Names.quote(variant.text()), error.reason());
    }

    /** What can be plotted of these lanes: their metrics, and then their counts. */
    public static List<String> metricsOf(Stream<LaneResult> lanes) {
        return Stream.concat(lanes.flatMap(lane -> lane.metrics().keySet().stream()), COUNTS.stream())
                .distinct()
                .toList();
    }

    /** The plan's metric, properly spelt; where it names none, {@code error} on log axes, or else the scene's last. */
    public String metric() {
        List<String> names = metricsOf(points.stream().flatMap(point -> point.lanes().stream()));
        if (!plan.metric().isEmpty()) {
            return Names.pick(plan.metric(), names, "noun.metric");
        }
        return isLog() && names.contains("error") ? "error" : names.get(Math.max(0, names.size() - COUNTS.size() - 1));
    }

    public List<LaneResult> lanes() {
        return points.get(0).lanes();
    }

    public boolean isLog() {
        return plan.axes() == SweepPlan.Axes.LOG;
    }

    /** Whether frame rates are plotted as their step size, 1/fps. */
    public boolean isByStepSize() {
        return isLog() && plan.vary().equals("fps");
    }

    /** Where each point lies along the horizontal axis. */
    public double[] positions() {
        return points.stream()
                .mapToDouble(point -> isByStepSize() ? 1 / point.number() : point.number())
                .toArray();
    }

    /** A lane's metric at each point, NaN where it diverged. On log axes it is the size, and NaN for rounding noise. */
    public double[] values(int lane) {
        String metric = metric();
        return points.stream()
                .map(point -> point.lanes().get(lane))
                .mapToDouble(result -> isLog() ? aboveNoise(result, value(result, metric)) : value(result, metric))
                .toArray();
    }

    private static double value(LaneResult lane, String metric) {
        double count = switch (metric) {
            case "frames" -> lane.frames();
            case "steps" -> (double) lane.steps();
            case "gameTime" -> lane.gameTime();
            default -> Double.NaN;
        };
        return lane.metrics().getOrDefault(metric, count);
    }

    private static double aboveNoise(LaneResult lane, double value) {
        double size = StrictMath.hypot(
                lane.metrics().getOrDefault("x", 0.0), lane.metrics().getOrDefault("y", 0.0));
        return Math.abs(value) > NOISE * Math.max(100, size) ? Math.abs(value) : Double.NaN;
    }

    /** The least-squares slope of a lane on log-log axes; NaN with fewer than two usable points. */
    public double order(int lane) {
        double[] xs = Arrays.stream(positions()).map(StrictMath::log).toArray();
        double[] ys = Arrays.stream(values(lane)).map(StrictMath::log).toArray();
        int[] usable = IntStream.range(0, xs.length)
                .filter(i -> Double.isFinite(xs[i] + ys[i]))
                .toArray();
        double meanX = Arrays.stream(usable).mapToDouble(i -> xs[i]).average().orElse(0);
        double meanY = Arrays.stream(usable).mapToDouble(i -> ys[i]).average().orElse(0);
        double spread = Arrays.stream(usable)
                .mapToDouble(i -> (xs[i] - meanX) * (xs[i] - meanX))
                .sum();
        double together = Arrays.stream(usable)
                .mapToDouble(i -> (xs[i] - meanX) * (ys[i] - meanY))
                .sum();
        return spread > 1e-20 ? together / spread : Double.NaN;
    }
}
