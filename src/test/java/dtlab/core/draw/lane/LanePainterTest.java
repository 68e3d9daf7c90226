package dtlab.core.draw.lane;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.InkSurface;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.Layout;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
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

    private static InkSurface paint(PreparedRun prepared, Layout layout, Box area, Lang lang, double real) {
        var surface = new InkSurface();
        var pen = new Pen(surface, DrawStyle.of(Palette.LIGHT, lang));
        new LanesPainter(prepared, layout, LanesPainter.Detail.LINE_VALUES).paint(pen, real, area);
        return surface;
    }

    private static void assertTidy(Experiment experiment) {
        PreparedRun prepared = PreparedRun.of(Run.of(experiment));
        for (Layout layout : Layout.values()) {
            for (Box area : List.of(new Box(0, 0, 1000, 575), new Box(0, 0, 740, 300), new Box(0, 0, 540, 290))) {
                for (Lang lang : Lang.values()) {
                    for (double share : new double[] {0.4, 1}) {
                        InkSurface surface = paint(
                                prepared,
                                layout,
                                area,
                                lang,
                                share * prepared.run().duration());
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
        PreparedRun prepared = PreparedRun.of(Run.of(Examples.load(example)));
        for (Lang lang : Lang.values()) {
            InkSurface surface = paint(
                    prepared,
                    prepared.experiment().presentation().layout(),
                    new Box(0, 0, 1000, 555),
                    lang,
                    prepared.run().duration());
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
        PreparedRun prepared = PreparedRun.of(Run.of(Examples.load(example)));
        for (Box area : List.of(new Box(0, 0, 1000, 555), new Box(0, 0, 620, 350))) {
            String text = paint(prepared, Layout.ROWS, area, Lang.EN, 1).allText();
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
        PreparedRun prepared = PreparedRun.of(Run.of(Examples.load(example)));
        String text = paint(prepared, Layout.ROWS, new Box(0, 0, 1000, 555), Lang.EN, 0)
                .allText();
        assertFalse(text.contains("NaN"), text);
    }

    @Test
    void anEnginesCodeIsWholeOnAProjector() {
        Experiment engines = Examples.load("engines-half-speed");
        PreparedRun prepared =
                PreparedRun.of(Run.of(engines.withLanes(engines.lanes().subList(0, 2))));
        for (double width : new double[] {560, 610, 738}) {
            String text = paint(prepared, Layout.ROWS, new Box(0, 0, width, 330), Lang.EN, 1)
                    .allText();
            assertTrue(text.contains("Time.fixedDeltaTime") && !text.matches(".*=[^|]*….*"), text);
        }
    }

    @Test
    void lowNarrowLanesKeepTheirFirstNumber() {
        PreparedRun prepared = PreparedRun.of(Run.of(Examples.load(Examples.OPENING)));
        for (double height : new double[] {180, 290}) {
            String text = paint(prepared, Layout.ROWS, new Box(0, 0, 560, height), Lang.EN, 4)
                    .allText();
            assertTrue(text.contains("|156|") && text.contains("|+12"), text);
        }
    }

    @Test
    void aBlankLaneShowsNoResultAndNoRulerInAnyLayout() {
        PreparedRun prepared =
                PreparedRun.of(Run.of(ExperimentReader.parse("{scene: run, lanes: [{id: a}]}", "", null)));
        for (Layout layout : Layout.values())
            for (int width = 300; width <= 1200; width += 100) {
                for (int height = 40; height <= 400; height += 20) {
                    var surface = new InkSurface();
                    new LanesPainter(prepared, layout, LanesPainter.Detail.BLANK)
                            .paint(
                                    new Pen(surface, DrawStyle.of(Palette.LIGHT, Lang.EN)),
                                    0,
                                    new Box(0, 0, width, height));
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
        PreparedRun prepared = PreparedRun.of(Run.of(Examples.load("tab-switch")));
        assertTrue(paint(prepared, Layout.ROWS, new Box(0, 0, 1000, 575), Lang.EN, 10)
                .allText()
                .contains("2600 px →"));
    }
}
