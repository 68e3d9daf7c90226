package dtlab.core.draw.plot;

import dtlab.core.draw.Part;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.experiment.sweep.Sweep;
import dtlab.core.format.SweepVariants;
import dtlab.core.scene.Reading;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Paints a metric against the setting that was swept, or on log-log axes with each lane's fitted order. */
public final class SweepPainter {
    /** With no more points than this, each gets a marker. */
    private static final int FEW = 25;

    /** On linear axes, values this many times the median size are left off the scale. */
    private static final double OUTLIER = 1000;

    private static final Map<String, String> UNITS =
            Map.of("x", "px", "y", "px", "apex", "px", "error", "px", "gameTime", "s");

    private SweepPainter() {}

    public static void paint(Pen pen, Sweep sweep, Box box) {
        paint(pen, sweep, box, Part.ALL);
    }

    public static void paint(Pen pen, Sweep sweep, Box box, Set<Part> parts) {
        int lanes = sweep.lanes().size();
        double[] positions = sweep.positions();
        // A value such as "off" has no place on a scale, so all then stand side by side in their order.
        boolean named = !Arrays.stream(positions).allMatch(Double::isFinite);
        boolean time = SweepVariants.variesTime(sweep.plan());
        boolean millis = !named
                && (sweep.isByStepSize() || time)
                && Arrays.stream(positions).allMatch(x -> x <= 1);
        double[] xs = IntStream.range(0, positions.length)
                .mapToDouble(i -> named ? i : positions[i] * (millis ? 1000 : 1))
                .toArray();
        List<double[]> values =
                IntStream.range(0, lanes).mapToObj(sweep::values).toList();
        double widest = sweep.lanes().stream()
                .mapToDouble(lane -> pen.width(pen.say(lane.label()), TextStyle.SMALL))
                .max()
                .orElse(0);
        Legend legend = parts.contains(Part.LEGEND)
                ? Legend.in(
                        box,
                        lanes,
                        sweep.isLog() && parts.contains(Part.NUMBERS) ? 82 : 0,
                        Math.min(widest + 8, box.width() * 0.4))
                : Legend.none(box);
        var chart = new Chart(
                box.leftPart(legend.box().x() - box.x()),
                Axis.around(Arrays.stream(xs), sweep.isLog() && !named, 0.04),
                scale(values, sweep.isLog()),
                parts);
        pen.fill(box, pen.palette().panel());
        boolean cut = values.stream()
                .flatMapToDouble(Arrays::stream)
                .anyMatch(value -> Math.abs(chart.up().share(value) - 0.5) > 0.5);
        if (parts.contains(Part.TITLE)) {
            Chart.title(
                    pen, box, title(pen, sweep), cut ? pen.say("plot.cut") : sweep.isLog() ? pen.say("plot.log") : "");
        }
        chart.axes(
                pen,
                caption(pen, sweep, named ? "" : millis ? " (ms)" : time ? " (s)" : ""),
                named ? xs : chart.across().ticks(chart.area().width() / 50),
                tick -> named ? Names.quote(sweep.points().get((int) tick).text()) : Chart.number(tick, 6));
        for (int lane = 0; lane < lanes; lane++) {
            double[] pairs = pairs(xs, values.get(lane));
            pen.surface().clip(chart.area());
            chart.curve(
                    pen,
                    pairs,
                    Chart.lineWidth(lane, lanes),
                    false,
                    pen.palette().lane(lane));
            pen.surface().unclip();
            chart.markers(pen, pairs, lane, lanes, xs.length <= FEW);
            legend.name(pen, lane, sweep.lanes().get(lane).label());
            if (sweep.isLog()) {
                double order = sweep.order(lane);
                legend.value(pen, lane, Double.isNaN(order) ? "–" : pen.say("plot.order", Numbers.fixed(order, 2)));
            }
        }
    }

    private static double[] pairs(double[] xs, double[] ys) {
        return IntStream.range(0, xs.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> xs[i]))
                .flatMapToDouble(i -> DoubleStream.of(xs[i], ys[i]))
                .toArray();
    }

    private static Axis scale(List<double[]> lanes, boolean log) {
        double[] sizes = lanes.stream()
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .map(Math::abs)
                .sorted()
                .toArray();
        double limit =
                log || sizes.length == 0 ? Double.MAX_VALUE : OUTLIER * Math.max(1, sizes[(sizes.length - 1) / 2]);
        return Axis.around(
                lanes.stream().flatMapToDouble(Arrays::stream).filter(value -> Math.abs(value) <= limit), log, 0.06);
    }

    private static String title(Pen pen, Sweep sweep) {
        String metric = sweep.metric();
        String name = pen.say(Reading.nameOf(metric));
        return name + (UNITS.containsKey(metric) ? " (" + UNITS.get(metric) + ")" : "");
    }

    private static String caption(Pen pen, Sweep sweep, String unit) {
        String key = sweep.isByStepSize()
                ? "plot.axis.step"
                : "plot.vary." + sweep.plan().vary();
        return (Message.exists(key) ? pen.say(key) : sweep.plan().vary()) + unit;
    }
}
