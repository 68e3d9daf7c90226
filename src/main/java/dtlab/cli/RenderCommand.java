package dtlab.cli;

import dtlab.cli.output.ProgressLine;
import dtlab.cli.output.Terminal;
import dtlab.core.draw.figure.Figure;
import dtlab.core.draw.figure.FigureOptions;
import dtlab.core.draw.figure.FigureStyle;
import dtlab.core.draw.figure.Preset;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Layout;
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.run.Signal;
import dtlab.core.format.SweepVariants;
import dtlab.core.format.value.Times;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.export.Exporter;
import dtlab.export.FileKind;
import dtlab.export.font.TextMeasure;
import dtlab.export.still.RasterSurface;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes a figure or a movie of an experiment. */
@Command(name = "render")
final class RenderCommand implements Subcommand {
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
    String theme = "light";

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

    @Option(names = "--plots", paramLabel = "NAME,NAME|none", descriptionKey = "cli.option.plots")
    String plots = "";

    @Mixin
    SweepOptions sweepOptions = new SweepOptions();

    @Override
    public int run(Terminal terminal) {
        RasterSurface.warmUp();
        Path file = OutputPaths.path(output);
        FileKind.of(file);
        Experiment experiment = input.load(terminal);
        boolean plotsOnly = lanes.equals("none");
        var options = new FigureOptions(
                Names.pick(preset, List.of(Preset.values()), Names::of, "noun.preset"),
                width.isEmpty() ? 0 : Exporter.parseWidth(width),
                Names.pick(theme.replace("gray", "grey"), List.of(FigureStyle.values()), Names::of, "noun.theme"),
                terminal.lang(),
                presentation(experiment, terminal),
                plotsOnly ? List.of() : items(lanes),
                plotsOnly,
                span());
        var bar = new ProgressLine(terminal);
        try {
            Exporter.write(new Figure(experiment, options, TextMeasure.surface(), Progress.NONE), file, bar);
        } finally {
            bar.clear();
        }
        return Main.DONE;
    }

    private FigureOptions.Span span() {
        double factor = Times.parse(speed);
        double rest = Times.parse(hold);
        if (!(factor > 0) || rest < 0) {
            throw new InputError("figure.error.speed", Names.quote(speed), Names.quote(hold));
        }
        return new FigureOptions.Span(Times.parse(from), to.isEmpty() ? Double.NaN : Times.parse(to), factor, rest);
    }

    /** The options that stand for keys of the file are read as those keys are. */
    private Presentation presentation(Experiment experiment, Terminal terminal) {
        Presentation presentation = experiment.presentation();
        if (!layout.isEmpty()) {
            presentation =
                    presentation.withLayout(Names.pick(layout, List.of(Layout.values()), Names::of, "noun.layout"));
        }
        if (!plots.isEmpty()) {
            List<String> names = plots.equals("none") ? List.of() : items(plots);
            presentation = presentation.withPlots(Signal.pick(
                    names.stream().filter(name -> !name.equals("sweep")).toList(), experiment));
            presentation = names.contains("sweep") ? presentation : presentation.withSweep(SweepPlan.NONE);
        }
        SweepPlan plan = sweepOptions.over(presentation.sweep());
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
