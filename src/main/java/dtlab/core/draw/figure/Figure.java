package dtlab.core.draw.figure;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.lane.LaneOptions;
import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.draw.lane.Readouts;
import dtlab.core.draw.plot.SweepPainter;
import dtlab.core.draw.plot.TimePlot;
import dtlab.core.draw.plot.TimePlotPainter;
import dtlab.core.draw.plot.TimelinePainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Surface;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.Layout;
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.sweep.Sweep;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.format.SweepVariants;
import dtlab.core.math.Instants;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An experiment composed for print: title, lanes, stalls, plots, legend and caption, by the window's own painters. */
public final class Figure {
    private static final double MARGIN = 10;
    private static final double GAP = 4;
    private static final double CLOCK_WIDTH = 96;
    private static final double TIMELINE_HEIGHT = 58;
    private static final double PLOT_HEIGHT = 190;
    private static final int MOST_PLOTS = 6;

    private final Experiment source;
    private final boolean blank;
    private final FigureOptions options;
    private final PreparedRun prepared;
    private final DrawStyle look;
    private final LanesPainter lanes;
    private final List<TimePlot> plots;
    private final Optional<Sweep> sweep;
    private final TextStyle titleType;
    private final List<String> title;
    private final List<String> caption;
    private final double end;
    private final double width;
    private final double keyHeight;
    private final double lanesHeight;
    private final double plotHeight;

    /** Runs what the figure needs and lays it out, with the text widths of {@code measure}. */
    public Figure(Experiment experiment, FigureOptions options, Surface measure, Progress progress) {
        this(experiment, options, measure, false, progress);
    }

    /** The lanes before they have run, for a worksheet: no frames, no plots, and blanks in place of the numbers. */
    public static Figure blank(Experiment experiment, Lang lang, Surface measure, Progress progress) {
        Presentation look = experiment.presentation().withPlots(List.of()).withSweep(SweepPlan.NONE);
        var start = new FigureOptions.Span(0, 0, 1, 0);
        return new Figure(
                experiment,
                new FigureOptions(
                        Preset.PAGE,
                        0,
                        FigureStyle.LIGHT,
                        lang,
                        look.layout() == Layout.OVERLAY ? look.withLayout(Layout.ROWS) : look,
                        List.of(),
                        false,
                        start),
                measure,
                true,
                progress);
    }

    private Figure(Experiment experiment, FigureOptions options, Surface measure, boolean blank, Progress progress) {
        source = experiment;
        this.blank = blank;
        this.options = options;
        Experiment shown = chosen(experiment, options);
        end = end(options.span(), shown.duration());
        if (options.look().plots().size() > MOST_PLOTS) {
            throw new InputError("figure.error.plots", options.look().plots().size(), MOST_PLOTS);
        }
        prepared = PreparedRun.of(Run.of(shown, progress.part(0, 2)));
        plots = options.look().plots().stream()
                .map(name -> new TimePlot(prepared.run(), name, share -> progress.report(0.5)))
                .toList();
        SweepPlan plan = options.look().sweep();
        sweep = plan.isEmpty()
                ? Optional.empty()
                : Optional.of(Sweep.of(plan, SweepVariants.of(shown, plan, warning -> {}), progress.part(1, 2)));
        if (options.plotsOnly() && plotCount() == 0) {
            throw new InputError("figure.error.empty");
        }
        look = DrawStyle.of(options.style().palette(), options.lang());
        Preset preset = options.preset();
        LaneOptions laneOptions =
                LaneOptions.of(options.look()).withDetail(blank ? LaneOptions.Detail.BLANK : LaneOptions.Detail.PLAIN);
        width = preset.units - 2 * MARGIN;

        var ruler = new Pen(measure, look);
        titleType = TextStyle.HEADING.sized(preset == Preset.COLUMN ? 18 : 22);
        title = ruler.wrap(ruler.say(shown.title()), titleType, width - CLOCK_WIDTH, preset == Preset.SLIDE ? 1 : 3);
        caption = caption(ruler, shown, preset == Preset.SLIDE ? 2 : 8);
        keyHeight = options.plotsOnly() || blank ? 0 : FigureLegend.paint(ruler, prepared, new Box(0, 0, width, 0));
        double wantedLanes = options.plotsOnly() ? 0 : LanesPainter.naturalHeight(prepared, laneOptions, width);
        double wantedPlots = plotRows() * PLOT_HEIGHT * (options.plotsOnly() || sweep.isPresent() ? 1.5 : 1);
        double room = preset.height - fixedHeight();
        double plotsShare = wantedLanes == 0 ? 1 : Math.min(0.5, wantedPlots / (wantedLanes + wantedPlots));
        double plotsHeight = preset.height == 0 ? wantedPlots : plotCount() == 0 ? 0 : Math.max(150, room * plotsShare);
        lanesHeight = preset.height == 0 ? wantedLanes : room - plotsHeight;
        plotHeight = plotsHeight / Math.max(1, plotRows());
        lanes = new LanesPainter(
                ruler, prepared, laneOptions, new Box(MARGIN, MARGIN + titleHeight(), width, lanesHeight));
    }

    private static Experiment chosen(Experiment experiment, FigureOptions options) {
        List<Lane> lanes = options.lanes().stream()
                .map(id -> Names.pick(id, experiment.lanes(), Lane::id, "noun.lane"))
                .distinct()
                .toList();
        return experiment
                .withPresentation(options.look())
                .withDuration(experiment.duration())
                .withLanes(lanes.isEmpty() ? experiment.lanes() : lanes);
    }

    private static double end(FigureOptions.Span span, double duration) {
        double end = Double.isNaN(span.to()) ? duration : span.to();
        if (!(span.from() >= 0 && span.from() <= end && Instants.reached(duration, end))) {
            throw new InputError("figure.error.span", span.from(), end, duration);
        }
        return end;
    }

    private List<String> caption(Pen ruler, Experiment shown, int most) {
        List<String> whole = ruler.wrap(
                ruler.say(blank ? Caption.rates(shown) : Caption.of(shown)), TextStyle.SMALL, width, most + 1);
        return blank || whole.size() <= most
                ? whole
                : ruler.wrap(ruler.say(Caption.brief(shown)), TextStyle.SMALL, width, most);
    }

    private int plotCount() {
        return plots.size() + (sweep.isPresent() ? 1 : 0);
    }

    private int plotsPerRow() {
        return options.preset() == Preset.SLIDE
                ? Math.max(1, options.plotsOnly() && plotCount() > 2 ? 2 : plotCount())
                : 1;
    }

    private int plotRows() {
        return -Math.floorDiv(-plotCount(), plotsPerRow());
    }

    /** The frames are worth their room only where a lane stalls. */
    private Optional<Recording> stalled() {
        return prepared.run().lanes().stream()
                .filter(lane -> !blank
                        && !options.plotsOnly()
                        && !lane.setup().get(Keys.STALLS).isEmpty())
                .findFirst();
    }

    private double titleHeight() {
        return Math.max(1, title.size()) * titleType.leading() + GAP;
    }

    private double fixedHeight() {
        return 2 * MARGIN
                + titleHeight()
                + (stalled().isPresent() ? TIMELINE_HEIGHT : 0)
                + GAP
                + keyHeight
                + caption.size() * TextStyle.SMALL.leading();
    }

    /** The figure at the end of its span. */
    public Drawing still() {
        return at(end);
    }

    public Drawing at(double real) {
        double height = Math.rint(fixedHeight() + lanesHeight + plotRows() * plotHeight);
        return new Drawing(options.preset().units, height, surface -> {
            Surface target = options.style() == FigureStyle.TRANSPARENT
                    ? new TransparentSurface(surface, look.palette().panel())
                    : surface;
            var pen = new Pen(target, look);
            pen.fill(
                    new Box(0, 0, options.preset().units + 1, height + 1),
                    look.palette().panel());
            paint(pen, new Box(MARGIN, MARGIN, width, height - 2 * MARGIN), real);
        });
    }

    /** The span in true time, with no stall folded. */
    public Movie movie() {
        FigureOptions.Span span = options.span();
        Palette palette = look.palette();
        var colours = new ArrayList<>(List.of(
                palette.panel(),
                palette.ink(),
                palette.muted(),
                palette.accent(),
                palette.bad(),
                palette.good(),
                palette.solid()));
        colours.addAll(palette.lanes()
                .subList(0, Math.min(palette.lanes().size(), prepared.tracks().size())));
        return new Movie(
                (end - span.from()) / span.speed() + span.hold(),
                time -> at(Math.min(end, span.from() + time * span.speed())),
                colours);
    }

    public FigureMetadata stamp() {
        Text lanes =
                Text.join(". ", moments(end).stream().map(Readouts::describe).toList());
        return new FigureMetadata(
                prepared.experiment().title().in(options.lang()),
                lanes.in(options.lang()),
                options.lang(),
                ExperimentWriter.yaml(source));
    }

    public FigureOptions options() {
        return options;
    }

    private List<LaneMoment> moments(double real) {
        return prepared.tracks().stream()
                .map(track -> LaneMoment.of(track, real))
                .toList();
    }

    private void paint(Pen pen, Box box, double real) {
        Palette palette = pen.palette();
        for (int i = 0; i < title.size(); i++) {
            pen.text(
                    title.get(i),
                    box.x(),
                    box.y() + (i + 0.5) * titleType.leading(),
                    Pen.LEFT,
                    titleType,
                    palette.ink());
        }
        if (!options.plotsOnly() || !plots.isEmpty()) {
            pen.text(
                    "t = " + Numbers.fixed(real, 2) + " s",
                    box.topPart(titleType.leading()).rightPart(CLOCK_WIDTH),
                    Pen.RIGHT,
                    TextStyle.STRONG,
                    palette.muted());
        }
        Box rest = box.below(titleHeight());
        if (!options.plotsOnly()) {
            lanes(pen, real);
            rest = rest.below(lanesHeight);
        }
        Optional<Recording> stalled = stalled();
        if (stalled.isPresent()) {
            new TimelinePainter(
                            prepared,
                            stalled.get(),
                            rest.topPart(TIMELINE_HEIGHT).below(GAP))
                    .paintForPrint(pen, real);
            rest = rest.below(TIMELINE_HEIGHT);
        }
        plots(pen, rest, real);
        rest = rest.below(plotRows() * plotHeight + GAP);
        if (keyHeight > 0) {
            FigureLegend.paint(pen, prepared, rest);
        }
        for (int i = 0; i < caption.size(); i++) {
            pen.text(
                    caption.get(i),
                    rest.x(),
                    rest.y() + keyHeight + (i + 0.5) * TextStyle.SMALL.leading(),
                    Pen.LEFT,
                    TextStyle.SMALL,
                    palette.muted());
        }
    }

    private void lanes(Pen pen, double real) {
        lanes.paint(pen, real);
        for (LanesPainter.Panel panel : lanes.panels()) {
            pen.frame(panel.box().inset(0, -1), 1, pen.palette().grid());
        }
    }

    private void plots(Pen pen, Box box, double real) {
        double each = box.width() / plotsPerRow();
        for (int i = 0; i < plotCount(); i++) {
            Box place = new Box(
                            box.x() + i % plotsPerRow() * each,
                            box.y() + Math.floorDiv(i, plotsPerRow()) * plotHeight,
                            each,
                            plotHeight)
                    .below(GAP);
            if (i < plots.size()) {
                new TimePlotPainter(plots.get(i), place).paint(pen, real);
            } else {
                SweepPainter.paint(pen, sweep.orElseThrow(), place);
            }
        }
    }
}
