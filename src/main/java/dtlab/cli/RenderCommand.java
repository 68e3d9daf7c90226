package dtlab.cli;

import dtlab.cli.output.ProgressLine;
import dtlab.cli.output.Terminal;
import dtlab.core.draw.Part;
import dtlab.core.draw.figure.Figure;
import dtlab.core.draw.figure.FigureOptions;
import dtlab.core.draw.figure.FigureStyle;
import dtlab.core.draw.figure.Preset;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Layout;
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.ViewKind;
import dtlab.core.experiment.run.Signal;
import dtlab.core.format.SweepVariants;
import dtlab.core.format.value.Times;
import dtlab.core.player.SliderSetting;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.export.ExportCost;
import dtlab.export.Exporter;
import dtlab.export.FileKind;
import dtlab.export.font.TextMeasure;
import dtlab.export.page.FigurePage;
import dtlab.export.page.PageOptions;
import dtlab.export.still.RasterSurface;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Writes a figure, a movie or a live figure of an experiment. */
@Command(name = "render")
final class RenderCommand implements Subcommand {
    /** The other options choose a size, a moment or plots, which a page leaves to its reader or does not have. */
    private static final Set<String> FOR_PAGES =
            Set.of("--output", "--set", "--lang", "--theme", "--lanes", "--layout", "--view", "--hide", "--sliders");

    @Spec
    CommandSpec command = CommandSpec.create();

    @Mixin
    ExperimentOptions input = new ExperimentOptions();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            descriptionKey = "cli.option.output")
    String output = "";

    @Option(names = "--preset", paramLabel = "slide|page|column", descriptionKey = "cli.option.preset")
    String preset = "slide";

    @Option(names = "--width", paramLabel = "PIXELS", descriptionKey = "cli.option.width")
    String width = "";

    @Option(names = "--theme", paramLabel = "NAME", descriptionKey = "cli.option.style")
    String theme = "";

    @Option(
            names = {"--at", "--to"},
            paramLabel = "TIME",
            descriptionKey = "cli.option.at")
    String to = "";

    @Option(names = "--from", paramLabel = "TIME", descriptionKey = "cli.option.from")
    String from = "0";

    @Option(names = "--speed", paramLabel = "FACTOR", descriptionKey = "cli.option.speed")
    String speed = "1";

    @Option(names = "--hold", paramLabel = "TIME", descriptionKey = "cli.option.hold")
    String hold = "0";

    @Option(names = "--lanes", paramLabel = "ID,ID|none", descriptionKey = "cli.option.lanes")
    String lanes = "";

    @Option(names = "--layout", paramLabel = "NAME", descriptionKey = "cli.option.layout")
    String layout = "";

    @Option(names = "--view", paramLabel = "NAME", descriptionKey = "cli.option.view")
    String view = "";

    @Option(names = "--hide", paramLabel = "PART,PART", descriptionKey = "cli.option.hide")
    List<String> hide = new ArrayList<>();

    @Option(names = "--stalls", paramLabel = "folded|true", descriptionKey = "cli.option.stalls")
    String stalls = "true";

    @Option(names = "--plots", paramLabel = "NAME,NAME|none", descriptionKey = "cli.option.plots")
    String plots = "";

    @Option(names = "--sliders", paramLabel = "NAME,NAME|none", descriptionKey = "publish.option.sliders")
    List<String> sliders = new ArrayList<>();

    @Mixin
    SweepOptions sweepOptions = new SweepOptions();

    @Mixin
    WorkOption work = new WorkOption();

    @Override
    public int run(Terminal terminal) {
        RasterSurface.warmUp();
        Path file = OutputPaths.path(output);
        boolean isPage = FileKind.of(file) == FileKind.HTML;
        Experiment experiment = isPage ? input.loadToPublish(terminal) : input.load(terminal);
        FigureOptions options = options(experiment, isPage, terminal);
        var page = new PageOptions(chosenSliders(), terminal.chosen() == null, theme.isEmpty());
        if (isPage) {
            FigurePage.check(options);
        }
        warnOfIgnored(isPage, terminal);
        work.start(ExportCost.of(experiment, options, FileKind.of(file)), terminal);
        var bar = new ProgressLine(terminal);
        try {
            var figure = new Figure(
                    experiment,
                    options,
                    TextMeasure.surface(),
                    FileKind.of(file).moves() ? Progress.NONE : bar);
            if (!view.isEmpty()) {
                figure.requireView();
            }
            Exporter.write(figure, page, file, bar);
        } finally {
            bar.clear();
        }
        if (isPage) {
            FigurePage.sizeWarning(file).ifPresent(terminal::warn);
        }
        return Main.DONE;
    }

    private FigureOptions options(Experiment experiment, boolean isPage, Terminal terminal) {
        boolean plotsOnly = lanes.equals("none");
        Preset size = isPage ? Preset.SLIDE : Names.pick(preset, List.of(Preset.values()), Names::of, "noun.preset");
        Presentation look = arranged(experiment.presentation(), size);
        return new FigureOptions(
                size,
                isPage || width.isEmpty() ? 0 : Exporter.parseWidth(width),
                theme.isEmpty()
                        ? FigureStyle.LIGHT
                        : Names.pick(
                                theme.replace("gray", "grey"), List.of(FigureStyle.values()), Names::of, "noun.theme"),
                terminal.lang(),
                isPage ? look.withPlots(List.of()).withSweep(SweepPlan.NONE) : plotted(look, experiment, terminal),
                parts(),
                plotsOnly ? List.of() : items(lanes),
                plotsOnly,
                isPage ? FigureOptions.Span.WHOLE : span());
    }

    private List<SliderSetting> chosenSliders() {
        List<String> names = items(String.join(",", sliders));
        if (sliders.isEmpty()) {
            return PageOptions.DEFAULT.sliders();
        }
        return names.equals(List.of("none"))
                ? List.of()
                : names.stream()
                        .map(name -> Names.pick(
                                name, PageOptions.DEFAULT.sliders(), SliderSetting::id, "publish.noun.slider"))
                        .distinct()
                        .toList();
    }

    private void warnOfIgnored(boolean isPage, Terminal terminal) {
        command.commandLine().getParseResult().matchedOptions().stream()
                .distinct()
                .filter(option -> isPage
                        ? !FOR_PAGES.contains(option.longestName())
                        : option.longestName().equals("--sliders"))
                .forEach(option -> terminal.warn(Message.of(
                        isPage ? "publish.ignored" : "publish.onlyPages", String.join("/", option.names()))));
    }

    private FigureOptions.Span span() {
        double factor = Times.parse(speed);
        double rest = Times.parse(hold);
        if (!(factor > 0) || rest < 0) {
            throw new InputError("figure.error.speed", Names.quote(speed), Names.quote(hold));
        }
        return new FigureOptions.Span(
                Times.parse(from),
                to.isEmpty() ? Double.NaN : Times.parse(to),
                factor,
                rest,
                Names.pick(stalls, List.of(FigureOptions.Stalls.values()), Names::of, "figure.noun.stalls"));
    }

    private Set<Part> parts() {
        Set<Part> parts = EnumSet.allOf(Part.class);
        for (String name : items(String.join(",", hide))) {
            parts.remove(Names.pick(name, List.of(Part.values()), Names::of, "figure.noun.part"));
        }
        return parts;
    }

    /** The options that stand for keys of the file are read as those keys are. */
    private Presentation arranged(Presentation own, Preset size) {
        Presentation presentation = own.withLayout(
                layout.isEmpty()
                        ? size.defaultLayout(own.layout())
                        : Names.pick(layout, List.of(Layout.values()), Names::of, "noun.layout"));
        return view.isEmpty()
                ? presentation
                : presentation.withView(Names.pick(view, List.of(ViewKind.values()), Names::of, "noun.view"));
    }

    private Presentation plotted(Presentation arranged, Experiment experiment, Terminal terminal) {
        Presentation presentation = arranged;
        if (!plots.isEmpty()) {
            List<String> names = plots.equals("none") ? List.of() : items(plots);
            presentation = presentation.withPlots(Signal.pick(
                    names.stream().filter(name -> !name.equals("sweep")).toList(), experiment));
            presentation = names.contains("sweep") ? presentation : presentation.withSweep(SweepPlan.NONE);
        }
        SweepPlan plan = sweepOptions.over(presentation.sweep(), terminal);
        if (!plan.vary().isEmpty()) {
            SweepVariants.of(experiment, plan, terminal::warn);
        }
        return presentation.withSweep(plan);
    }

    private static List<String> items(String list) {
        return Arrays.stream(list.split("[,，]"))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }
}
