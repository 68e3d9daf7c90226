package dtlab.core.draw.figure;

import dtlab.core.draw.Part;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Presentation;
import dtlab.core.text.Lang;
import java.util.List;
import java.util.Set;

/**
 * What a figure shows and how.
 *
 * @param width in pixels; 0 for the preset's
 * @param look the title, layout, view, plots and sweep to use in place of the experiment's own
 * @param parts the words and numbers to show; with none, only the picture is left
 * @param lanes the ids of the lanes to show; none for all
 * @param plotsOnly whether to leave the lanes' stages out
 */
public record FigureOptions(
        Preset preset,
        int width,
        FigureStyle style,
        Lang lang,
        Presentation look,
        Set<Part> parts,
        List<String> lanes,
        boolean plotsOnly,
        Span span) {
    /** How long a movie dwells on a stall. */
    public enum Stalls {
        /** As long as the stall lasts. */
        TRUE,
        /** As long as the window does, which is {@link dtlab.core.draw.FoldedTime#LONGEST_WATCH} at most. */
        FOLDED
    }

    /**
     * The stretch of real time that a movie shows; a still shows its end.
     *
     * @param to NaN for the end of the run
     * @param speed seconds of real time in each second of a movie
     * @param hold seconds for which a movie stays on its last picture
     */
    public record Span(double from, double to, double speed, double hold, Stalls stalls) {
        public static final Span WHOLE = until(Double.NaN);

        public static Span until(double to) {
            return new Span(0, to, 1, 0, Stalls.TRUE);
        }
    }

    public static FigureOptions of(Experiment experiment, Preset preset, Lang lang) {
        Presentation own = experiment.presentation();
        Presentation look = own.withLayout(preset.defaultLayout(own.layout()));
        return new FigureOptions(preset, 0, FigureStyle.LIGHT, lang, look, Part.ALL, List.of(), false, Span.WHOLE);
    }

    public FigureOptions withLook(Presentation value) {
        return new FigureOptions(preset, width, style, lang, value, parts, lanes, plotsOnly, span);
    }

    public FigureOptions withParts(Set<Part> value) {
        return new FigureOptions(preset, width, style, lang, look, value, lanes, plotsOnly, span);
    }

    public FigureOptions withSpan(Span value) {
        return new FigureOptions(preset, width, style, lang, look, parts, lanes, plotsOnly, value);
    }

    boolean shows(Part part) {
        return parts.contains(part);
    }
}
