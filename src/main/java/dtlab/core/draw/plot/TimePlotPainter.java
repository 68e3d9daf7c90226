package dtlab.core.draw.plot;

import dtlab.core.draw.Part;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.experiment.run.Signal;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.Set;
import java.util.stream.IntStream;

/** Paints a {@link TimePlot}. What stands still and what follows the playhead can be painted apart. */
public record TimePlotPainter(TimePlot plot, Box box, Set<Part> parts) {
    private static final double VALUE_WIDTH = 66;

    public TimePlotPainter(TimePlot plot, Box box) {
        this(plot, box, Part.ALL);
    }

    private Legend legend() {
        double names = box.width() < 480 ? 0 : Math.min(170, box.width() * 0.2);
        return parts.contains(Part.LEGEND)
                ? Legend.in(box, plot.curves().size(), parts.contains(Part.NUMBERS) ? VALUE_WIDTH : 0, names)
                : Legend.none(box);
    }

    private Chart chart() {
        return new Chart(
                box.leftPart(legend().box().x() - box.x()),
                new Axis(0, plot.run().duration(), false),
                plot.axis(),
                parts);
    }

    /** The part between the axes. */
    public Box area() {
        return chart().area();
    }

    /** The part that {@link #paintValues} fills. */
    public Box valuesBox() {
        return legend().values();
    }

    public double xOf(double real) {
        return chart().x(real);
    }

    public double realAt(double x) {
        return (x - area().x()) / Math.max(1, area().width()) * plot.run().duration();
    }

    /** The whole plot, with the playhead at a real time. */
    public void paint(Pen pen, double real) {
        paintCurves(pen);
        pen.verticalLine(
                xOf(real), area().y(), area().bottom(), 2, pen.palette().ink());
        values(pen, legend(), real);
    }

    /** All that does not depend on the playhead. */
    public void paintCurves(Pen pen) {
        Chart chart = chart();
        Signal signal = plot.signal();
        pen.fill(box, pen.palette().panel());
        String unit = signal.unit().isEmpty() ? "" : " (" + signal.unit() + ")";
        String remark = plot.isCut()
                ? pen.say("plot.cut")
                : plot.ideals().isEmpty()
                        ? ""
                        : pen.say(plot.run().experiment().isScripted() ? "lanescript.plot.ideal" : "plot.ideal");
        if (parts.contains(Part.TITLE)) {
            Chart.title(pen, box, pen.say(signal.title()) + unit, remark);
        }
        chart.axes(
                pen,
                pen.say("plot.axis.real"),
                chart.across().ticks(chart.area().width() / 45),
                Numbers::brief);
        int lanes = plot.curves().size();
        pen.surface().clip(chart.area());
        for (int i = 0; i < lanes; i++) {
            chart.curve(
                    pen,
                    plot.curves().get(i),
                    Chart.lineWidth(i, lanes),
                    false,
                    pen.palette().lane(i));
        }
        plot.ideals()
                .forEach(ideal ->
                        chart.curve(pen, ideal, 1.5, true, pen.palette().ink()));
        pen.surface().unclip();
        for (int i = 0; i < lanes; i++) {
            chart.markers(pen, plot.curves().get(i), i, lanes, false);
            legend().name(pen, i, plot.run().lanes().get(i).lane().title());
        }
    }

    /** The lanes' values at a real time, on a surface of their own that lies over {@link #valuesBox}. */
    public void paintValues(Pen pen, double real) {
        Box own = valuesBox();
        Legend legend = legend().from(own.x(), own.y());
        pen.fill(new Box(0, 0, own.width() + 1, own.height() + 1), pen.palette().panel());
        if (own.equals(legend().box())) {
            IntStream.range(0, legend.lanes()).forEach(lane -> legend.name(pen, lane, Text.EMPTY));
        }
        values(pen, legend, real);
    }

    private void values(Pen pen, Legend legend, double real) {
        for (int i = 0; i < legend.lanes(); i++) {
            double value = plot.valueAt(i, real);
            legend.value(pen, i, Chart.number(Math.abs(value) < 1e-9 ? 0 : value, 4));
        }
    }
}
