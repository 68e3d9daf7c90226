package dtlab.export.movie;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.Part;
import dtlab.core.draw.figure.Figure;
import dtlab.core.draw.figure.FigureOptions;
import dtlab.core.draw.figure.FigureStyle;
import dtlab.core.draw.figure.Movie;
import dtlab.core.draw.figure.Preset;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.format.Examples;
import dtlab.core.text.Lang;
import dtlab.export.font.TextMeasure;
import java.awt.image.IndexColorModel;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GifPaletteTest {
    /** A copy's colour changes in every frame as it fades, so the frames that are checked lie between the samples. */
    @ParameterizedTest
    @CsvSource({"one-jump, LIGHT", "one-jump, DARK", "engines-hitch, LIGHT"})
    void everyFlatAreaKeepsItsColour(String example, FigureStyle style) {
        Experiment experiment = Examples.load(example);
        var options = new FigureOptions(
                Preset.SLIDE,
                0,
                style,
                Lang.EN,
                experiment.presentation(),
                Part.ALL,
                List.of(),
                false,
                FigureOptions.Span.WHOLE);
        Movie movie = new Figure(experiment, options, TextMeasure.surface(), Progress.NONE).movie();
        int width = 1024;
        var rasterizer = new MovieRasterizer(movie, width, 576);
        var palette = new GifPalette(movie, rasterizer);
        IndexColorModel model = palette.model();
        for (double share : new double[] {0.1, 0.27, 0.42, 0.6, 0.75, 0.92}) {
            int[] pixels = rasterizer.at(share * movie.seconds());
            int worst = 0;
            for (int i = 0; i < pixels.length - 4 * width; i++) {
                if (isFlat(pixels, i, width)) {
                    worst = Math.max(worst, Movies.apart(pixels[i], model.getRGB(palette.indexOf(pixels[i]) & 0xFF)));
                }
            }
            assertTrue(worst <= 4, "off by " + worst + " of 255 at " + share);
        }
    }

    private static boolean isFlat(int[] pixels, int corner, int width) {
        for (int i = 1; i < 16; i++) {
            if (pixels[corner + i / 4 * width + i % 4] != pixels[corner]) {
                return false;
            }
        }
        return true;
    }
}
