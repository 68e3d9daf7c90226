package dtlab.core.draw.plot;

import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.sweep.Sweep;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.core.time.FrameList;
import dtlab.core.time.Stall;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** What the timeline and the graphs show, in words for someone who cannot see them. */
public final class PlotDescriptions {
    /** More stalls than this are only counted. */
    private static final int MOST_STALLS = 8;

    private PlotDescriptions() {}

    /** {@code chosenStall} is an index among the lane's stalls, or -1. */
    public static Text timeline(Recording lane, double duration, double real, int chosenStall) {
        var parts = new ArrayList<Text>();
        parts.add(Message.of(
                "draw.describe.timeline",
                Numbers.fixed(real, 2),
                Numbers.fixed(duration, 2),
                lane.frameAt(real),
                lane.frames()));
        List<Stall> stalls = lane.setup().get(Keys.STALLS);
        for (int i = 0; i < stalls.size(); i++) {
            if (i < MOST_STALLS || i == chosenStall) {
                parts.add(Message.of(
                        i == chosenStall ? "draw.describe.chosenStall" : "draw.describe.stall",
                        Numbers.span(stalls.get(i).length()),
                        Numbers.fixed(stalls.get(i).at(), 2)));
            }
        }
        if (stalls.size() > MOST_STALLS) {
            parts.add(Message.of("draw.describe.stalls", stalls.size()));
        }
        return Text.join("; ", parts);
    }

    /** Each lane's value at a real time, and the least and the most of its curve. */
    public static Text plot(TimePlot plot, double real) {
        var parts = new ArrayList<Text>();
        for (int i = 0; i < plot.curves().size(); i++) {
            DoubleSummaryStatistics all = TimePlot.values(plot.curves().get(i))
                    .filter(Double::isFinite)
                    .summaryStatistics();
            parts.add(Message.of(
                    "draw.describe.curve",
                    plot.run().lanes().get(i).lane().title(),
                    number(plot.valueAt(i, real)),
                    number(all.getMin()),
                    number(all.getMax())));
        }
        String unit = plot.signal().unit().isEmpty() ? "" : " (" + plot.signal().unit() + ")";
        return Message.of(
                "draw.describe.plot", plot.signal().title(), unit, Numbers.fixed(real, 2), Text.join("; ", parts));
    }

    /** Each lane's metric at both ends of the sweep, with its fitted order on log-log axes. */
    public static Text sweep(Sweep sweep) {
        int last = sweep.points().size() - 1;
        var parts = new ArrayList<Text>();
        for (int i = 0; i < sweep.lanes().size(); i++) {
            double[] values = sweep.values(i);
            Text ends = Message.of(
                    "draw.describe.ends", sweep.lanes().get(i).label(), number(values[0]), number(values[last]));
            parts.add(
                    sweep.isLog() && !Double.isNaN(sweep.order(i))
                            ? Text.join(", ", List.of(ends, Message.of("plot.order", Numbers.fixed(sweep.order(i), 2))))
                            : ends);
        }
        return Message.of(
                "draw.describe.sweep",
                Names.quote(sweep.metric()),
                sweep.plan().vary(),
                Names.quote(sweep.points().get(0).text()),
                Names.quote(sweep.points().get(last).text()),
                Text.join("; ", parts));
    }

    /** The frames from {@code from} up to {@code to} are in use, and {@code worst} is the longest of them. */
    public static Text frames(FrameList frames, int from, int to, int worst) {
        return Message.of(
                "draw.describe.frames",
                frames.size(),
                from + 1,
                to,
                Numbers.span(frames.get(worst)),
                Numbers.fixed(frames.startOf(worst), 2));
    }

    private static String number(double value) {
        return Chart.number(Math.abs(value) < 1e-9 ? 0 : value, 4);
    }
}
