package dtlab.core.draw.figure;

import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.plot.SweepPainter;
import dtlab.core.draw.plot.TimePlot;
import dtlab.core.draw.plot.TimePlotPainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.sweep.Sweep;
import dtlab.core.format.SweepVariants;
import dtlab.core.text.InputError;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A figure's plots and sweep, and the grid that they share. */
final class FigurePlots {
    private static final int MOST_PLOTS = 6;
    private static final double GAP = 4;

    /** The height of a row of plots where there is room, and the least at which a plot can still be read. */
    private static final double USUAL_HEIGHT = 190;

    private static final double LEAST_HEIGHT = 130;

    /** Plots give way to the lanes down to this share of the room, unless they would get too low. */
    private static final double USUAL_SHARE = 0.4;

    private static final double GREATEST_SHARE = 0.7;

    private final FigureOptions options;
    private final int lanes;
    private final List<TimePlot> plots;
    private final Optional<Sweep> sweep;

    FigurePlots(PreparedRun prepared, FigureOptions options, Progress progress) {
        this.options = options;
        lanes = prepared.tracks().size();
        List<String> names = options.look().plots();
        if (names.size() > MOST_PLOTS) {
            throw new InputError("figure.error.plots", names.size(), MOST_PLOTS);
        }
        plots = names.stream()
                .map(name -> new TimePlot(prepared.run(), name, share -> progress.report(0)))
                .toList();
        SweepPlan plan = options.look().sweep();
        sweep = plan.isEmpty()
                ? Optional.empty()
                : Optional.of(Sweep.ofOneMetric(
                        plan, SweepVariants.of(prepared.experiment(), plan, warning -> {}), progress));
    }

    int count() {
        return plots.size() + (sweep.isPresent() ? 1 : 0);
    }

    boolean followTime() {
        return !plots.isEmpty();
    }

    private int columns() {
        return switch (options.preset()) {
            case SLIDE ->
                count() <= 2 || (count() == 3 && !options.plotsOnly()) ? Math.max(1, count()) : count() <= 4 ? 2 : 3;
            case PAGE -> count() > (options.plotsOnly() ? 4 : 2) ? 2 : 1;
            case COLUMN -> 1;
        };
    }

    private int rows() {
        return -Math.floorDiv(-count(), columns());
    }

    double naturalHeight() {
        return rows() * USUAL_HEIGHT * (options.plotsOnly() || sweep.isPresent() ? 1.5 : 1);
    }

    /** Their part of a height that they share with lanes, which would like {@code lanesWant}. */
    double heightIn(double room, double lanesWant) {
        if (options.plotsOnly()) {
            return room;
        }
        double least = Math.min(rows() * LEAST_HEIGHT, room * GREATEST_SHARE);
        return Math.floor(Math.max(least, Math.min(naturalHeight(), Math.max(room - lanesWant, room * USUAL_SHARE))));
    }

    void paint(Pen pen, Box box, double real) {
        double width = box.width() / columns();
        double height = box.height() / Math.max(1, rows());
        // A key of many lanes would crowd the curves out of a low plot, and the lanes' names have the same markers.
        boolean crowded = !options.plotsOnly() && lanes * TextStyle.SMALL.leading() > 1.5 * height;
        Set<Part> parts = options.parts().stream()
                .filter(part -> part != Part.LEGEND || !crowded)
                .collect(Collectors.toSet());
        for (int i = 0; i < count(); i++) {
            Box place = new Box(
                            box.x() + i % columns() * width,
                            box.y() + Math.floorDiv(i, columns()) * height,
                            width,
                            height)
                    .below(GAP);
            if (i < plots.size()) {
                new TimePlotPainter(plots.get(i), place, parts).paint(pen, real);
            } else {
                SweepPainter.paint(pen, sweep.orElseThrow(), place, parts);
            }
        }
    }
}
