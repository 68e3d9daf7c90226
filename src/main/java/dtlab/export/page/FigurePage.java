package dtlab.export.page;

import dtlab.core.draw.Part;
import dtlab.core.draw.figure.Figure;
import dtlab.core.draw.figure.FigureMetadata;
import dtlab.core.draw.figure.FigureOptions;
import dtlab.core.draw.figure.FigureStyle;
import dtlab.core.experiment.Experiment;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.player.SliderSetting;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A live figure: one page that plays an experiment, with its sliders. */
public final class FigurePage {
    /** What a page stays within, unless its experiment holds very many frames. */
    public static final long USUAL_BYTES = 2_000_000;

    private FigurePage() {}

    /** Refuses the options that a page cannot follow. */
    public static void check(FigureOptions options) {
        if (options.style() != FigureStyle.LIGHT && options.style() != FigureStyle.DARK) {
            throw new InputError("publish.error.theme", Names.of(options.style()));
        }
        if (options.plotsOnly()) {
            throw new InputError("publish.error.lanes");
        }
    }

    public static void write(Figure figure, PageOptions page, OutputStream out) throws IOException {
        FigureOptions options = figure.options();
        check(options);
        FigureMetadata stamp = figure.stamp();
        new WebPage("figure", options.lang(), stamp.title(), List.of(stamp.description()))
                .experiment(ExperimentWriter.yaml(played(figure)))
                .data("sliders", page.sliders().stream().map(SliderSetting::id).collect(Collectors.joining(",")))
                .data("lang", page.readersLanguage() ? "" : options.lang().code())
                .data("theme", page.readersTheme() ? "" : Names.of(options.style()))
                .data(
                        "hide",
                        Arrays.stream(Part.values())
                                .filter(part -> !options.parts().contains(part))
                                .map(Names::of)
                                .collect(Collectors.joining(",")))
                .writeTo(out);
    }

    /** The figure's experiment with the chosen lanes, layout and view. */
    private static Experiment played(Figure figure) {
        Experiment source = figure.source();
        Experiment shown = figure.shown();
        Experiment laidOut = source.withPresentation(source.presentation()
                .withLayout(shown.presentation().layout())
                .withView(shown.presentation().view()));
        return shown.lanes().equals(source.lanes())
                ? laidOut
                : laidOut.withDuration(shown.duration()).withLanes(shown.lanes());
    }

    /** What to tell the author of a page that has come out larger than usual. */
    public static Optional<Text> sizeWarning(Path page) {
        long bytes = page.toFile().length();
        return bytes > USUAL_BYTES
                ? Optional.of(Message.of("publish.large", Numbers.fixed(bytes / 1e6, 1), USUAL_BYTES / 1_000_000))
                : Optional.empty();
    }
}
