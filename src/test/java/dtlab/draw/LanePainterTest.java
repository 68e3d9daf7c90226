package dtlab.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.experiment.Experiment;
import dtlab.experiment.Lane;
import dtlab.experiment.Layout;
import dtlab.experiment.Run;
import dtlab.experiment.Settings;
import dtlab.file.Examples;
import dtlab.file.ExperimentReader;
import dtlab.text.Lang;
import dtlab.text.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanePainterTest {
    static List<String> examples() {
        return Examples.names();
    }

    private static InkSurface paint(Exhibit exhibit, Layout layout, Box area, Lang lang, double real) {
        var surface = new InkSurface();
        var pen = new Pen(surface, Look.of(Palette.LIGHT, lang));
        List<Moment> moments =
                exhibit.tracks().stream().map(track -> Moment.of(track, real)).toList();
        List<Box> boxes = LaneGrid.of(layout, moments.size(), area);
        if (layout == Layout.OVERLAY) {
            OverlayPainter.paint(pen, exhibit, moments, area);
        } else {
            moments.forEach(moment -> new LanePainter(pen, exhibit, true)
                    .paint(moment, boxes.get(moment.track().index())));
        }
        return surface;
    }

    private static void assertTidy(Experiment experiment) {
        Exhibit exhibit = Exhibit.of(Run.of(experiment));
        for (Layout layout : Layout.values()) {
            for (Box area : List.of(new Box(0, 0, 1000, 575), new Box(0, 0, 740, 300), new Box(0, 0, 540, 290))) {
                for (Lang lang : Lang.values()) {
                    for (double share : new double[] {0.4, 1}) {
                        InkSurface surface = paint(
                                exhibit,
                                layout,
                                area,
                                lang,
                                share * exhibit.run().duration());
                        assertEquals(List.of(), surface.faults(area), layout + " " + area + " " + lang);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void textNeverOverlapsOrLeavesThePicture(String example) {
        assertTidy(Examples.load(example));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleLosesNoWordsOnAProjector(String example) {
        Exhibit exhibit = Exhibit.of(Run.of(Examples.load(example)));
        for (Lang lang : Lang.values()) {
            InkSurface surface = paint(
                    exhibit,
                    exhibit.experiment().look().layout(),
                    new Box(0, 0, 1000, 555),
                    lang,
                    exhibit.run().duration());
            assertEquals(
                    List.of(),
                    surface.inks.stream()
                            .map(InkSurface.Ink::words)
                            .filter(words -> words.endsWith("…"))
                            .toList());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"engines-hitch", "engines-half-speed"})
    void everyEngineLaneShowsItsEvidenceEvenInASmallWindow(String example) {
        Exhibit exhibit = Exhibit.of(Run.of(Examples.load(example)));
        for (Box area : List.of(new Box(0, 0, 1000, 555), new Box(0, 0, 620, 350))) {
            String text = paint(exhibit, Layout.ROWS, area, Lang.EN, 1).allText();
            assertEquals(
                    8,
                    Pattern.compile("run-checked|from source|from docs")
                            .matcher(text)
                            .results()
                            .count(),
                    text);
            assertEquals(example.equals("engines-half-speed"), text.contains("order assumed"), text);
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void noNumberIsMissingBeforeTheFirstFrame(String example) {
        Exhibit exhibit = Exhibit.of(Run.of(Examples.load(example)));
        String text = paint(exhibit, Layout.ROWS, new Box(0, 0, 1000, 555), Lang.EN, 0)
                .allText();
        assertFalse(text.contains("NaN"), text);
    }

    @Test
    void anEnginesCodeIsWholeOnAProjector() {
        Experiment engines = Examples.load("engines-half-speed");
        Exhibit exhibit = Exhibit.of(Run.of(engines.withLanes(engines.lanes().subList(0, 2))));
        for (double width : new double[] {560, 610, 738}) {
            String text = paint(exhibit, Layout.ROWS, new Box(0, 0, width, 330), Lang.EN, 1)
                    .allText();
            assertTrue(text.contains("Time.fixedDeltaTime") && !text.matches(".*=[^|]*….*"), text);
        }
    }

    @Test
    void lowNarrowLanesKeepTheirFirstNumber() {
        Exhibit exhibit = Exhibit.of(Run.of(Examples.load(Examples.OPENING)));
        for (double height : new double[] {180, 290}) {
            String text = paint(exhibit, Layout.ROWS, new Box(0, 0, 560, height), Lang.EN, 4)
                    .allText();
            assertTrue(text.contains("|156|") && text.contains("|+12"), text);
        }
    }

    @Test
    void aBlankLaneShowsNoResultAndNoRulerInAnyLayout() {
        Exhibit exhibit = Exhibit.of(Run.of(ExperimentReader.parse("{scene: run, lanes: [{id: a}]}", "", null)));
        for (int width = 300; width <= 1200; width += 100) {
            for (int height = 40; height <= 400; height += 20) {
                var surface = new InkSurface();
                LanePainter.withBlanks(new Pen(surface, Look.of(Palette.LIGHT, Lang.EN)), exhibit)
                        .paint(Moment.of(exhibit.tracks().get(0), 0), new Box(0, 0, width, height));
                // The only number left is the speed in the code.
                assertFalse(
                        surface.allText().replace("260", "").matches("(?s).*\\d.*"),
                        width + "x" + height + ": " + surface.allText());
            }
        }
    }

    @Test
    void sixteenLongLabelsAreCutToFit() {
        Experiment opening = Examples.load(Examples.OPENING);
        Text label = Text.of("很长的名字 and a long name ".repeat(9));
        assertTidy(opening.withLanes(IntStream.range(0, 16)
                .mapToObj(i -> new Lane("l" + i, label, label, Settings.NONE))
                .toList()));
    }

    @Test
    void aBlockThatFliesOffGetsAnArrowAndItsDistance() {
        Exhibit exhibit = Exhibit.of(Run.of(Examples.load("tab-switch")));
        assertTrue(paint(exhibit, Layout.ROWS, new Box(0, 0, 1000, 575), Lang.EN, 10)
                .allText()
                .contains("2600 px →"));
    }
}
