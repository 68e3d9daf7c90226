package dtlab.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.figure.Figure;
import dtlab.core.draw.figure.FigureOptions;
import dtlab.core.draw.figure.Movie;
import dtlab.core.draw.figure.Preset;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.InkSurface;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.Layout;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.Examples;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import dtlab.export.font.TextMeasure;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FigureTest {
    static List<String> examples() {
        return Examples.names();
    }

    private static InkSurface tidy(Experiment experiment, Preset preset, Lang lang) {
        Drawing drawing = new Figure(
                        experiment, FigureOptions.of(experiment, preset, lang), TextMeasure.surface(), Progress.NONE)
                .still();
        var surface = new InkSurface();
        drawing.painter().accept(surface);
        assertEquals(List.of(), surface.faults(new Box(0, 0, drawing.width(), drawing.height())), preset + " " + lang);
        return surface;
    }

    @ParameterizedTest
    @MethodSource("examples")
    void everyExampleFitsEveryPresetWithNoWordsLost(String example) {
        for (Preset preset : Preset.values()) {
            for (Lang lang : Lang.values()) {
                String text = tidy(Examples.load(example), preset, lang).allText() + "|";
                assertFalse(text.contains("…|"), preset + " " + text);
            }
        }
    }

    @Test
    void longLabelsOnManyLanesNeverOverlap() {
        Text words = Text.of("<b>很长 & \"long\"</b> ".repeat(30));
        Experiment opening = Examples.load("clamp-price");
        for (Layout layout : Layout.values()) {
            for (Preset preset : Preset.values()) {
                Experiment crowded = opening.withPresentation(
                                opening.presentation().withTitle(words).withLayout(layout))
                        .withLanes(IntStream.range(0, 16)
                                .mapToObj(i -> new Lane("l" + i, words, words, Settings.NONE))
                                .toList());
                assertTrue(tidy(crowded, preset, Lang.ZH).allText().startsWith("<b>很长 &"));
            }
        }
    }

    @Test
    void aStillHasItsTitleLabelsCodeAndFindings() {
        String text = tidy(Examples.load("tab-switch"), Preset.PAGE, Lang.EN).allText();
        for (String part : List.of(
                "Back from another tab",
                "No clamp",
                "x += 260 * ",
                "2600",
                "through the wall",
                "one mark per frame",
                "clamp 1/15",
                "8 s stall at 1 s")) {
            assertTrue(text.contains(part), part + " in " + text);
        }
    }

    @Test
    void aMovieKeepsRealTimeThroughAStall() {
        Experiment experiment = Examples.load("tab-switch");
        Movie movie = new Figure(
                        experiment,
                        FigureOptions.of(experiment, Preset.SLIDE, Lang.EN),
                        TextMeasure.surface(),
                        Progress.NONE)
                .movie();
        var surface = new InkSurface();
        movie.at().apply(6).painter().accept(surface);
        assertEquals(10, movie.seconds());
        assertTrue(surface.allText().contains("frozen 5.0 s"));
    }
}
