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
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;
import dtlab.core.scene.Extent;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import dtlab.core.time.Pacing;
import dtlab.core.time.Schedule;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanesPainterTest {
    static List<String> examples() {
        return Examples.names();
    }

    private static InkSurface paint(
            PreparedRun prepared, Layout layout, LaneOptions.Detail detail, Box area, Lang lang, double real) {
        var surface = new InkSurface();
        var pen = new Pen(surface, DrawStyle.of(Palette.LIGHT, lang));
        LaneOptions options = LaneOptions.of(prepared.experiment().presentation())
                .withLayout(layout)
                .withDetail(detail);
        new LanesPainter(pen, prepared, options, area).paint(pen, real);
        return surface;
    }

    private static InkSurface paint(PreparedRun prepared, Layout layout, Box area, Lang lang, double real) {
        return paint(prepared, layout, LaneOptions.Detail.PLAIN, area, lang, real);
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
                                share < 1 ? LaneOptions.Detail.FULL : LaneOptions.Detail.PLAIN,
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
                    new Box(0, 0, 1272, 545),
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
                    10,
                    Pattern.compile("run-checked|from source|from docs|second-hand")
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
    void aPresenterKeepsTheCodeAndTheFindings() {
        PreparedRun prepared = PreparedRun.of(Run.of(Examples.load(Examples.OPENING)));
        String text = paint(prepared, Layout.AUTO, new Box(0, 0, 742, 360), Lang.EN, 1)
                .allText();
        for (String words : List.of("|x += 2|", "4× too slow", "24 px too high", "24 px too low")) {
            assertTrue(text.contains(words), text);
        }
    }

    @Test
    void codeThatAllLanesShareIsStillShown() {
        PreparedRun prepared = PreparedRun.of(Run.of(Examples.load("four-devices")));
        for (Box area : List.of(new Box(0, 0, 1272, 545), new Box(0, 0, 742, 250))) {
            assertTrue(paint(prepared, Layout.AUTO, area, Lang.EN, 1).allText().contains("x += 3"));
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void withNoPartsThereIsNoText(String example) {
        PreparedRun prepared = PreparedRun.of(Run.of(Examples.load(example)));
        for (Layout layout : List.of(Layout.AUTO, Layout.OVERLAY)) {
            var surface = new InkSurface();
            var pen = new Pen(surface, DrawStyle.of(Palette.LIGHT, Lang.EN));
            LaneOptions bare = LaneOptions.of(prepared.experiment().presentation())
                    .withLayout(layout)
                    .withParts(Set.of());
            new LanesPainter(pen, prepared, bare, new Box(0, 0, 1280, 720))
                    .paint(pen, prepared.run().duration());
            assertEquals("", surface.allText());
        }
    }

    @Test
    void theSceneChoosesTheLayout() {
        var pen = new Pen(new InkSurface(), DrawStyle.of(Palette.LIGHT, Lang.EN));
        Map.of("run", 1L, "jump", 4L, "orbit", 2L).forEach((scene, columns) -> {
            Experiment four = ExperimentReader.parse(
                    "{scene: " + scene + ", lanes: [{id: a}, {id: b}, {id: c}, {id: d}]}", "", null);
            var lanes = new LanesPainter(
                    pen, PreparedRun.of(Run.of(four)), LaneOptions.of(four.presentation()), new Box(0, 0, 900, 700));
            assertEquals(
                    columns,
                    lanes.panels().stream()
                            .map(panel -> panel.box().x())
                            .distinct()
                            .count(),
                    scene);
        });
    }

    @Test
    void slowMotionAndARacingLaneLeaveTheOpeningsScaleAlone() {
        Experiment opening = Examples.load(Examples.OPENING);
        // One second at 120 px/s, and explicit Euler's 168 px.
        for (Experiment changed : List.of(
                opening,
                opening.with(Keys.TIME_SCALE, Schedule.constant(0.25)),
                opening.with(Keys.PACING, Pacing.Rate.of(240)))) {
            Extent framing = PreparedRun.of(Run.of(changed)).framing();
            assertEquals(120, framing.width(), 1e-6);
            assertEquals(168, framing.height(), 0.01);
        }
    }

    @Test
    void aBlankLaneShowsNoResultAndNoRulerInAnyLayout() {
        PreparedRun prepared =
                PreparedRun.of(Run.of(ExperimentReader.parse("{scene: run, clamp: 1/15, lanes: [{id: a}]}", "", null)));
        for (Layout layout : Layout.values())
            for (int width = 300; width <= 1200; width += 100) {
                for (int height = 40; height <= 400; height += 20) {
                    InkSurface surface =
                            paint(prepared, layout, LaneOptions.Detail.BLANK, new Box(0, 0, width, height), Lang.EN, 0);
                    // The only number left is the speed in the code.
                    assertFalse(
                            surface.allText().replace("260", "").matches("(?s).*\\d.*"),
                            width + "x" + height + ": " + surface.allText());
                }
            }
    }

    @Test
    void sixteenLongLabelsAreCutToFit() {
        Experiment opening = Examples.load("five-ways");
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
                .contains("2600 px"));
    }
}
