package dtlab.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.Part;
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
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.ViewKind;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import dtlab.export.font.TextMeasure;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class FigureTest {
    static List<String> examples() {
        return Examples.names();
    }

    private static Figure figure(Experiment experiment, FigureOptions options) {
        return new Figure(experiment, options, TextMeasure.surface(), Progress.NONE);
    }

    private static InkSurface tidy(Drawing drawing, String what) {
        var surface = new InkSurface();
        drawing.painter().accept(surface);
        assertEquals(List.of(), surface.faults(new Box(0, 0, drawing.width(), drawing.height())), what);
        return surface;
    }

    private static InkSurface tidy(Experiment experiment, Preset preset, Lang lang) {
        return tidy(
                figure(experiment, FigureOptions.of(experiment, preset, lang)).still(), preset + " " + lang);
    }

    private static String pageText(Experiment experiment, Lang lang, Set<Part> parts) {
        FigureOptions options = FigureOptions.of(experiment, Preset.PAGE, lang).withParts(parts);
        return tidy(figure(experiment, options).still(), parts.toString()).allText();
    }

    /** A slide is 7.5 in high. On paper, a letter page's text block of 9 in has an inch left for a caption. */
    private static void assertFitsItsPage(Drawing drawing, Preset preset, String what) {
        double inches = preset.points / 72 * drawing.height() / drawing.width();
        assertTrue(inches <= (preset == Preset.SLIDE ? 7.5 : 8) + 1e-9, what + " is " + inches + " in high");
    }

    @ParameterizedTest
    @MethodSource("examples")
    void everyLayoutAndViewFitsItsPage(String example) {
        Experiment experiment = Examples.load(example);
        for (Preset preset : List.of(Preset.PAGE, Preset.COLUMN)) {
            FigureOptions options = FigureOptions.of(experiment, preset, Lang.EN);
            List<Presentation> looks = Stream.concat(
                            Stream.of(Layout.values()).map(options.look()::withLayout),
                            Stream.of(ViewKind.values()).skip(1).map(options.look()::withView))
                    .toList();
            for (Presentation look : looks) {
                assertFitsItsPage(
                        figure(experiment, options.withLook(look)).still(),
                        preset,
                        preset + " " + look.layout() + " " + look.view());
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Preset.class)
    void sixteenLanesWithAStallAndSixPlotsFitTheirPage(Preset preset) {
        Experiment experiment = ExperimentReader.parse("""
                scene: jump
                duration: 1s
                stalls: [{at: 0.2s, for: 200ms}]
                plots: [x, y, error, energy, steps, game-time]
                """, "crowded", null)
                .withLanes(IntStream.range(0, 16)
                        .mapToObj(i -> Lane.of("lane-" + i, Settings.NONE))
                        .toList());
        FigureOptions options = FigureOptions.of(experiment, preset, Lang.EN);
        for (Layout layout : Layout.values()) {
            for (ViewKind view : ViewKind.values()) {
                Drawing drawing = figure(
                                experiment,
                                options.withLook(
                                        options.look().withLayout(layout).withView(view)))
                        .still();
                assertFitsItsPage(drawing, preset, layout + " " + view);
                tidy(drawing, layout + " " + view);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void withEveryPartHiddenNoTextIsLeft(String example) {
        Experiment experiment = Examples.load(example);
        for (ViewKind view : ViewKind.values()) {
            Experiment seen =
                    experiment.withPresentation(experiment.presentation().withView(view));
            assertEquals("", pageText(seen, Lang.EN, Set.of()), view.name());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "TITLE, Back from another tab",
        "TITLE, No clamp",
        "VERDICT, through the wall",
        "CODE, x += 260",
        "NUMBERS, t = 10.00 s",
        "RULER, stall 8 s",
        "LEGEND, where it should be",
        "CAPTION, A run at a wall"
    })
    void eachPartCanBeHiddenAlone(Part part, String words) {
        Experiment experiment = Examples.load("tab-switch");
        assertTrue(pageText(experiment, Lang.EN, Part.ALL).contains(words));
        assertFalse(pageText(experiment, Lang.EN, EnumSet.complementOf(EnumSet.of(part)))
                .contains(words));
    }

    @Test
    void theLegendListsOnlyWhatIsDrawn() {
        Set<Part> legend = Set.of(Part.LEGEND);
        assertEquals(
                "the block|where it should be|exact path|earlier frames",
                pageText(Examples.load("one-jump"), Lang.EN, legend));
        // A race has no path to draw, and this one has a stall.
        assertEquals(
                "the block|where it should be|earlier frames|leap",
                pageText(Examples.load("tab-switch"), Lang.EN, legend));
    }

    @Test
    void aCaptionIsProseAndRepeatsNeitherNamesNorCode() {
        Experiment experiment = ExperimentReader.parse("""
                scene: run
                fps: 20
                lanes:
                  - {id: a, label: Pixels per frame, loop: per-frame}
                  - {id: b, label: Clamp 20 ms, clamp: 20ms}
                  - {id: c, label: Slow, timeScale: 0.5}
                  - {id: d, label: Last, stalls: [{at: 1s, for: 250ms}]}
                """, "prose", null);
        String english = pageText(experiment, Lang.EN, Part.ALL).replace('|', ' ');
        assertTrue(english.endsWith("A steady run at 20 FPS. \"Last\" has a stall of 250 ms at 1 s."), english);
        String chinese = pageText(experiment, Lang.ZH, Part.ALL);
        assertTrue(chinese.endsWith("|方块匀速前进，帧率为 20 FPS。在“Last”中，第 1 秒卡顿 250 ms。"), chinese);
        assertEquals(
                "A steady run at 20 FPS. Lane 1 has movement in pixels per frame. Lane 2 has a dt clamp of 20 ms. Lane 3 has a time scale of 0.5. Lane 4 has a stall of 250 ms at 1 s.",
                pageText(experiment, Lang.EN, Set.of(Part.CAPTION)).replace('|', ' '));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void everyExampleFitsEveryPresetWithNoWordsLost(String example) {
        for (Preset preset : Preset.values()) {
            for (Lang lang : Lang.values()) {
                Experiment experiment = Examples.load(example);

                List<String> cut = tidy(experiment, preset, lang).inks.stream()
                        .filter(ink -> ink.words().endsWith("…"))
                        .map(InkSurface.Ink::words)
                        .toList();
                assertEquals(List.of(), cut, preset + " " + lang);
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
                "earlier frames",
                "dt = min(dt, 1/15)",
                "with a stall of 8 s at 1 s.")) {
            assertTrue(text.contains(part), part + " in " + text);
        }
    }

    /** The run is 1 s, a stall of 8 s, and 1 s more. Folded, the stall takes 1.5 s, so its middle comes at 1.75 s. */
    @ParameterizedTest
    @CsvSource({"TRUE, 10, 6, t = 6.00 s", "FOLDED, 3.5, 1.75, t = 5.00 s", "FOLDED, 3.5, 3, t = 9.50 s"})
    void aMovieKeepsOrFoldsAStall(FigureOptions.Stalls stalls, double length, double moment, String clock) {
        Experiment experiment = Examples.load("tab-switch");
        Movie movie = figure(
                        experiment,
                        FigureOptions.of(experiment, Preset.SLIDE, Lang.EN)
                                .withSpan(new FigureOptions.Span(0, Double.NaN, 1, 0, stalls)))
                .movie();
        assertEquals(length, movie.seconds(), 1e-9);
        assertTrue(tidy(movie.at().apply(moment), stalls.name()).allText().contains(clock));
    }
}
