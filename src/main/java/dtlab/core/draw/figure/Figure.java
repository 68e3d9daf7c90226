package dtlab.core.draw.figure;

import dtlab.core.draw.FoldedTime;
import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.lane.LaneOptions;
import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.draw.lane.Readouts;
import dtlab.core.draw.lane.Views;
import dtlab.core.draw.plot.TimelinePainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Surface;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.Layout;
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.ViewKind;
import dtlab.core.experiment.cost.RunCost;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.sweep.Sweep;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.format.SweepVariants;
import dtlab.core.math.Instants;
import dtlab.core.scene.Viewpoint;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** An experiment composed for print: title, lanes, stalls, plots, legend and caption, by the window's own painters. */
public final class Figure {
    private static final double MARGIN = 10;
    private static final double GAP = 4;
    private static final double CLOCK_WIDTH = 96;
    private static final double TIMELINE_HEIGHT = 58;

    /** On paper, lanes in which height matters get this much more of it than they ask for. */
    private static final double HEIGHT_TO_SPARE = 1.25;

    /** In a column, a race this high has its code below it, where a whole line fits, and not beside it. */
    private static final double STACKED_HEIGHT = 160;

    /** The height that lanes want when they stand two abreast in a column. */
    private static final double PAIRED_HEIGHT = 290;

    private final Experiment source;
    private final FigureOptions options;
    private final PreparedRun prepared;
    private final DrawStyle look;
    private final LanesPainter lanes;
    private final Optional<Recording> stalled;
    private final FigurePlots plots;
    private final FigureLegend legend;
    private final TextStyle titleType;
    private final List<String> title;
    private final boolean clock;
    private final List<String> caption;
    private final double end;
    private final double height;
    private final Box titleBox;
    private final Box timelineBox;
    private final Box plotsBox;
    private final Box legendBox;

    /** Runs what the figure needs and lays it out, with the text widths of {@code measure}. */
    public Figure(Experiment experiment, FigureOptions options, Surface measure, Progress progress) {
        this(experiment, Optional.empty(), options, measure, progress);
    }

    /** The same, with a task's solution as the ghost. The figure does not carry the solution. */
    public Figure(
            Experiment experiment,
            Optional<Experiment> solution,
            FigureOptions options,
            Surface measure,
            Progress progress) {
        this(experiment, solution, options, measure, false, progress);
    }

    /** The lanes before they have run, for a worksheet: no frames, no plots, and blanks in place of the numbers. */
    public static Figure blank(Experiment experiment, Lang lang, Surface measure, Progress progress) {
        return blank(experiment, FigureOptions.of(experiment, Preset.PAGE, lang).parts(), lang, measure, progress);
    }

    /** The same, with only some of its parts. */
    public static Figure blank(Experiment experiment, Set<Part> parts, Lang lang, Surface measure, Progress progress) {
        Presentation look = experiment
                .presentation()
                .withPlots(List.of())
                .withSweep(SweepPlan.NONE)
                .withView(ViewKind.STAGE);
        FigureOptions options = FigureOptions.of(experiment, Preset.PAGE, lang)
                .withLook(look.layout() == Layout.OVERLAY ? look.withLayout(Layout.ROWS) : look)
                .withParts(parts)
                .withSpan(FigureOptions.Span.until(0));
        return new Figure(experiment, Optional.empty(), options, measure, true, progress);
    }

    private Figure(
            Experiment experiment,
            Optional<Experiment> solution,
            FigureOptions options,
            Surface measure,
            boolean blank,
            Progress progress) {
        source = experiment;
        this.options = options;
        Experiment shown = chosen(experiment, options);
        end = end(options.span(), shown.duration());
        Run run = Run.of(shown, progress.part(0, 2));
        solution.ifPresent(solved -> run.aimAt(Run.of(solved, share -> progress.report(0.5))));
        prepared = PreparedRun.of(run, share -> progress.report(0.5));
        plots = new FigurePlots(prepared, options, progress.part(1, 2));
        if (options.plotsOnly() && plots.count() == 0) {
            throw new InputError("figure.error.empty");
        }
        look = DrawStyle.of(options.style().palette(), options.lang());
        var ruler = new Pen(measure, look);
        Preset preset = options.preset();
        double margin = options.parts().isEmpty() ? 0 : MARGIN;
        double width = preset.units - 2 * margin;
        LaneOptions laneOptions = laneOptions(prepared, options, blank);
        List<LaneTrack> told = options.plotsOnly() ? prepared.tracks() : shownTracks(prepared, laneOptions);
        List<LaneTrack> drawn = options.plotsOnly() || blank ? List.of() : told;

        titleType = TextStyle.HEADING.sized(preset == Preset.COLUMN ? 18 : 22);
        clock = options.shows(Part.NUMBERS) && (!options.plotsOnly() || plots.followTime());
        title = ruler.wrap(
                options.shows(Part.TITLE) ? ruler.say(shown.title()) : "",
                titleType,
                width - (clock ? CLOCK_WIDTH : 0),
                preset == Preset.SLIDE ? 1 : 3);
        stalled = drawn.stream()
                .map(LaneTrack::lane)
                .filter(lane -> options.shows(Part.RULER)
                        && !lane.setup().get(Keys.STALLS).isEmpty())
                .findFirst();
        legend = new FigureLegend(
                prepared,
                drawn.stream()
                        .filter(track -> options.shows(Part.LEGEND) && isOnStage(track, laneOptions.view()))
                        .toList(),
                laneOptions.layout() == Layout.OVERLAY && laneOptions.view() == ViewKind.STAGE,
                end);
        caption = options.shows(Part.CAPTION)
                ? fitted(
                        ruler,
                        blank ? Caption.ofRates(told) : Caption.of(told, laneParts(options, laneOptions.view())),
                        width,
                        preset)
                : List.of();

        int titleLines = Math.max(clock ? 1 : 0, title.size());
        titleBox = new Box(margin, margin, width, titleLines == 0 ? 0 : titleLines * titleType.leading() + GAP);
        double timelineHeight = stalled.isPresent() ? TIMELINE_HEIGHT : 0;
        double legendHeight = legend.height(ruler, width);
        double footer = legendHeight + caption.size() * TextStyle.SMALL.leading();
        double around = 2 * margin + titleBox.height() + timelineHeight + (footer > 0 ? GAP + footer : 0);
        double lanesWant = options.plotsOnly() ? 0 : wantedHeight(prepared, laneOptions, preset, width);
        height = preset == Preset.SLIDE
                ? preset.greatestHeight
                : Math.min(preset.greatestHeight, Math.rint(around + lanesWant + plots.naturalHeight()));
        double plotsHeight = plots.heightIn(height - around, lanesWant);
        var lanesBox = new Box(margin, titleBox.bottom(), width, height - around - plotsHeight);
        timelineBox = new Box(margin, lanesBox.bottom(), width, timelineHeight);
        plotsBox = new Box(margin, timelineBox.bottom(), width, plotsHeight);
        legendBox = new Box(margin, plotsBox.bottom() + GAP, width, legendHeight);
        lanes = new LanesPainter(ruler, prepared, laneOptions, lanesBox);
    }

    /** The work of making a figure: its run, its plots and its sweep. */
    public static Cost cost(Experiment experiment, FigureOptions options, RunCost prices) {
        Experiment shown = chosen(experiment, options);
        Cost cost = prices.drawn(shown, options.look().plots());
        SweepPlan plan = options.look().sweep();
        return plan.isEmpty()
                ? cost
                : cost.plus(Sweep.cost(plan, SweepVariants.of(shown, plan, warning -> {}), Progress.NONE));
    }

    /** The experiment with the lanes and the look that the options choose. */
    public static Experiment chosen(Experiment experiment, FigureOptions options) {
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

    /** A view with room for one lane shows the first that it suits. One that suits none gives way to the stage. */
    private static LaneOptions laneOptions(PreparedRun prepared, FigureOptions options, boolean blank) {
        ViewKind wanted = options.look().view();
        Optional<LaneTrack> suited =
                prepared.tracks().stream().filter(Views.of(wanted)::suits).findFirst();
        ViewKind view = suited.isPresent() ? wanted : ViewKind.STAGE;
        Layout layout = options.look().layout();
        if (layout == Layout.AUTO
                && options.preset() == Preset.COLUMN
                && Views.of(view).shape(prepared) == Viewpoint.Shape.TALL) {
            // A column has no room for a row of tall lanes.
            layout = prepared.tracks().size() > 3 ? Layout.GRID : Layout.ROWS;
        }
        return new LaneOptions(
                layout,
                view,
                options.parts(),
                blank ? LaneOptions.Detail.BLANK : LaneOptions.Detail.PLAIN,
                suited.map(LaneTrack::index).orElse(0),
                false,
                Integer.MAX_VALUE);
    }

    private static double wantedHeight(PreparedRun prepared, LaneOptions options, Preset preset, double width) {
        double natural = LanesPainter.naturalHeight(prepared, options, width);
        if (options.detail() == LaneOptions.Detail.BLANK) {
            return natural;
        }
        if (preset == Preset.COLUMN && options.layout() == Layout.GRID && !prepared.isFlat()) {
            return Math.max(natural, Math.ceil(shownTracks(prepared, options).size() / 2.0) * PAIRED_HEIGHT);
        }
        boolean inRows = options.layout() == Layout.AUTO || options.layout() == Layout.ROWS;
        return !prepared.isFlat()
                ? natural * HEIGHT_TO_SPARE
                : preset == Preset.COLUMN && inRows
                        ? Math.max(natural, shownTracks(prepared, options).size() * STACKED_HEIGHT)
                        : natural;
    }

    private static List<LaneTrack> shownTracks(PreparedRun prepared, LaneOptions options) {
        return Views.of(options.view()).showsOneLane()
                ? List.of(prepared.tracks().get(options.chosen()))
                : prepared.tracks();
    }

    /** What a reader can see of each lane. A plot's key gives only its name, and the loop view has code of its own. */
    private static Set<Part> laneParts(FigureOptions options, ViewKind view) {
        if (options.plotsOnly()) {
            return options.shows(Part.LEGEND) ? Set.of(Part.TITLE) : Set.of();
        }
        boolean ownCode = Views.of(view).showsOneLane();
        return options.parts().stream()
                .filter(part -> part != Part.CODE || !ownCode)
                .collect(Collectors.toSet());
    }

    private static boolean isOnStage(LaneTrack track, ViewKind view) {
        return Views.of(view, track).equals(Views.of(ViewKind.STAGE));
    }

    /** The longest version of a caption that fits the lines that a preset allows it. */
    private static List<String> fitted(Pen ruler, Caption caption, double width, Preset preset) {
        int most = switch (preset) {
            case SLIDE -> 2;
            case PAGE -> 4;
            case COLUMN -> 6;
        };
        List<String> versions = caption.versions().stream().map(ruler::say).toList();
        String words = versions.stream()
                .filter(version ->
                        ruler.wrap(version, TextStyle.SMALL, width, most + 1).size() <= most)
                .findFirst()
                .orElse(versions.get(versions.size() - 1));
        return ruler.wrap(words, TextStyle.SMALL, width, most);
    }

    /** Refuses a figure in which no lane is seen in the view that was asked for. */
    public void requireView() {
        ViewKind wanted = options.look().view();
        List<LaneTrack> tracks = prepared.tracks();
        if (options.plotsOnly()) {
            throw new InputError("figure.error.viewWithoutLanes", Names.of(wanted));
        } else if (tracks.stream().noneMatch(Views.of(wanted)::suits)) {
            List<String> suitable = Arrays.stream(ViewKind.values())
                    .filter(kind -> tracks.stream().anyMatch(Views.of(kind)::suits))
                    .map(Names::of)
                    .toList();
            throw new InputError("figure.error.view", Names.of(wanted), Names.listed(suitable));
        }
    }

    /** The figure at the end of its span. */
    public Drawing still() {
        return at(end);
    }

    public Drawing at(double real) {
        return new Drawing(options.preset().units, height, surface -> {
            Surface target = options.style() == FigureStyle.TRANSPARENT
                    ? new TransparentSurface(
                            surface,
                            look.palette().panel(),
                            lanes.panels().stream()
                                    .map(LanesPainter.Panel::stage)
                                    .toList(),
                            look.palette().sky())
                    : surface;
            var pen = new Pen(target, look);
            pen.fill(
                    new Box(0, 0, options.preset().units + 1, height + 1),
                    look.palette().panel());
            paint(pen, real);
        });
    }

    public Movie movie() {
        FigureOptions.Span span = options.span();
        boolean folded = span.stalls() == FigureOptions.Stalls.FOLDED;
        FoldedTime time = prepared.time();
        double first = folded ? time.watch(span.from()) : span.from();
        double last = folded ? time.watch(end) : end;
        return new Movie(
                (last - first) / span.speed() + span.hold(),
                seconds -> {
                    double watched = first + seconds * span.speed();
                    return at(watched >= last ? end : folded ? time.real(watched) : watched);
                },
                MovieColours.of(look.palette(), prepared.tracks().size()));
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

    /** The experiment as it was given. */
    public Experiment source() {
        return source;
    }

    /** The experiment with the lanes and the look that the options chose. */
    public Experiment shown() {
        return prepared.experiment();
    }

    public FigureOptions options() {
        return options;
    }

    private List<LaneMoment> moments(double real) {
        return prepared.tracks().stream()
                .map(track -> LaneMoment.of(track, real))
                .toList();
    }

    private void paint(Pen pen, double real) {
        Palette palette = pen.palette();
        lines(pen, title, titleBox.y(), titleType, palette.ink());
        if (clock) {
            pen.text(
                    "t = " + Numbers.fixed(real, 2) + " s",
                    titleBox.topPart(titleType.leading()).rightPart(CLOCK_WIDTH),
                    Pen.RIGHT,
                    TextStyle.STRONG,
                    palette.muted());
        }
        if (!options.plotsOnly()) {
            lanes.paint(pen, real);
            lanes.panels().forEach(panel -> pen.frame(panel.box().inset(0, -1), 1, palette.grid()));
        }
        stalled.ifPresent(lane -> new TimelinePainter(prepared, lane, timelineBox.below(GAP)).paintForPrint(pen, real));
        plots.paint(pen, plotsBox, real);
        legend.paint(pen, legendBox);
        lines(pen, caption, legendBox.bottom(), TextStyle.SMALL, palette.muted());
    }

    private void lines(Pen pen, List<String> lines, double top, TextStyle type, int colour) {
        for (int i = 0; i < lines.size(); i++) {
            pen.text(lines.get(i), titleBox.x(), top + (i + 0.5) * type.leading(), Pen.LEFT, type, colour);
        }
    }
}
