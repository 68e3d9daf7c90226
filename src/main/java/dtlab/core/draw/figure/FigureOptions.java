package dtlab.core.draw.figure;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Presentation;
import dtlab.core.text.Lang;
import java.util.List;

/**
 * What a figure shows and how.
 *
 * @param width in pixels; 0 for the preset's
 * @param look the title, layout, plots and sweep to use in place of the experiment's own
 * @param lanes the ids of the lanes to show; none for all
 * @param plotsOnly whether to leave the lanes' stages out
 */
public record FigureOptions(
        Preset preset,
        int width,
        FigureStyle style,
        Lang lang,
        Presentation look,
        List<String> lanes,
        boolean plotsOnly,
        Span span) {
    /**
     * The stretch of real time that a movie shows; a still shows its end.
     *
     * @param to NaN for the end of the run
     * @param speed seconds of real time in each second of a movie
     * @param hold seconds for which a movie stays on its last picture
     */
    public record Span(double from, double to, double speed, double hold) {
        public static final Span WHOLE = new Span(0, Double.NaN, 1, 0);
    }

    public static FigureOptions of(Experiment experiment, Preset preset, Lang lang) {
        return new FigureOptions(
                preset, 0, FigureStyle.LIGHT, lang, experiment.presentation(), List.of(), false, Span.WHOLE);
    }
}
