package dtlab.core.draw.view.loop;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.lane.LaneOptions;
import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.InkSurface;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.experiment.ViewKind;
import dtlab.core.experiment.run.Experiments;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.loop.Loop;
import dtlab.core.loop.LoopFeature;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.LoopSettings;
import dtlab.core.loop.listing.ListingLine.Action;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.time.ClockKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LoopViewTest {
    private static final LoopView VIEW = new LoopView();

    /** The window, the presenter, a lesson and a narrow figure. */
    private static final List<Box> SIZES = List.of(
            new Box(0, 0, 1272, 560), new Box(0, 0, 742, 345), new Box(0, 0, 860, 480), new Box(0, 0, 410, 500));

    /** Frames of 50 ms and steps of 20 ms, at 100 px/s. */
    private static Experiments fixed() {
        return Experiments.scene("run")
                .param("speed", 100)
                .loop("fixed-step")
                .fps(20)
                .seconds(1);
    }

    private static LaneTrack track(Experiments experiment) {
        return PreparedRun.of(experiment.run()).tracks().get(0);
    }

    private static List<String> story(Recording lane, int frame) {
        FrameWalk walk = FrameWalk.of(lane, frame);
        return IntStream.range(0, walk.stops().size())
                .mapToObj(index ->
                        Narration.of(new LoopPosition(lane, walk, index)).in(Lang.EN))
                .toList();
    }

    private static InkSurface paint(PreparedRun prepared, Set<Part> parts, Lang lang, Box box, double time) {
        var surface = new InkSurface();
        var pen = new Pen(surface, DrawStyle.of(Palette.LIGHT, lang));
        LaneOptions options =
                LaneOptions.of(prepared.experiment().presentation().withView(ViewKind.LOOP));
        new LanesPainter(pen, prepared, options.withParts(parts), box).paint(pen, time);
        return surface;
    }

    @Test
    void theWhileGoesRoundOncePerStep() {
        assertEquals(
                List.of(
                        "50 ms of real time has passed since the last frame",
                        "the two clock readings are 50 ms apart",
                        "50 ms is cut to 45 ms, and 5 ms is lost",
                        "45 ms × time scale 1.5 = 67.5 ms",
                        "7.5 ms carried over + 67.5 ms = 75 ms",
                        "75 ms holds a step of 20 ms, so the loop goes round",
                        "step 1 of 2 moves the game on by 20 ms",
                        "the step uses up 20 ms, which leaves 55 ms",
                        "55 ms holds a step of 20 ms, so the loop goes round",
                        "step 2 of 2 moves the game on by 20 ms",
                        "the step uses up 20 ms, which leaves 35 ms",
                        "the step limit of 2 ends the loop, with 35 ms still owed",
                        "20 ms is dropped, and will never be simulated",
                        "alpha = 15 ms / 20 ms = 0.75",
                        "the block is drawn between its last two states"),
                story(
                        fixed().clamp(0.045)
                                .timeScale(1.5)
                                .with(Keys.MAX_STEPS, 2.0)
                                .with(Keys.DISPLAY, DisplayMode.INTERPOLATED)
                                .lane(),
                        2));
    }

    @Test
    void aFrameOfHundredsOfStepsIsFolded() {
        List<String> story = story(fixed().frames(8.01).seconds(9).lane(), 1);
        assertEquals(5 + 3 * 3 + 1 + 3 + 2, story.size());
        assertEquals("steps 4 to 399 go round in the same way", story.get(14));
        assertEquals("30 ms holds a step of 20 ms, so the loop goes round", story.get(15));
        assertEquals("10 ms is less than a step of 20 ms, so the loop ends", story.get(18));
    }

    @Test
    void theBlockIsWhereEachStepPutIt() {
        // Frame 2 has steps 3 to 5, and after n steps the block has fallen 1000 * 0.02^2 * n(n + 1) / 2.
        LaneTrack track = track(Experiments.scene("free")
                .loop("fixed-step")
                .fps(20)
                .seconds(1)
                .with(Keys.RULE, Rule.parse("v += 1000 * dt\nfallen += v * dt")));
        StepPath path = StepPath.of(track, FrameWalk.of(track.lane(), 2));
        assertArrayEquals(new double[] {1.2, 2.4, 4, 6}, path.places(), 1e-9);
        assertEquals("fallen", path.name());
    }

    @Test
    void barsShareOneScaleAndAStallIsBrokenOff() {
        var bar = new Box(0, 0, 1000, 10);
        TimeAxis steady = TimeAxis.of(FrameWalk.of(fixed().lane(), 1));
        assertEquals(steady, TimeAxis.of(FrameWalk.of(fixed().lane(), 2)));
        assertEquals(2.5, steady.x(bar, 0.05) / steady.x(bar, 0.02), 1e-9);
        TimeAxis stalled =
                TimeAxis.of(FrameWalk.of(fixed().frames(8).clamp(0.1).seconds(9).lane(), 1));
        assertTrue(stalled.width(bar, 0.02) > 100);
        assertEquals(1000, stalled.x(bar, 8));
    }

    @Test
    void steppingVisitsEveryLineAndComesBackTheSameWay() {
        LaneTrack track = track(fixed().jitter(0.5, 3).stall(0.3, 8).seconds(8.8));
        Recording lane = track.lane();
        double time = 0;
        var seen = new ArrayList<LaneMoment>();
        for (int frame = 1; frame <= lane.frames(); frame++) {
            for (int index = 0; index < FrameWalk.of(lane, frame).stops().size(); index++) {
                LaneMoment moment = VIEW.momentAt(track, time);
                LoopPosition position = LoopPosition.at(lane, moment.time());
                assertEquals(List.of(frame, index), List.of(position.frame(), position.index()));
                seen.add(moment);
                time = VIEW.step(track, time, 1).orElseThrow();
            }
        }
        for (int i = seen.size() - 1; i >= 0; i--) {
            assertEquals(seen.get(i), VIEW.momentAt(track, time));
            time = VIEW.step(track, time, -1).orElseThrow();
        }
        assertEquals(0, time);
    }

    @Test
    void theMomentChangesOnlyWithTheLineAndAFrameEndsOnItsDraw() {
        // Frame 1 has 13 stops, so the second lasts from 3.85 to 7.69 ms.
        LaneTrack track = track(fixed());
        assertEquals(VIEW.momentAt(track, 0.0039), VIEW.momentAt(track, 0.0076));
        assertNotEquals(VIEW.momentAt(track, 0.0076), VIEW.momentAt(track, 0.0078));
        LoopPosition end = LoopPosition.at(track.lane(), 0.15);
        assertEquals(3, end.frame());
        assertEquals(Action.DRAW, end.walk().listing().action(end.stop().line()));
    }

    @Test
    void everyListingIsWholeAtEverySize() {
        LoopListingsTest.lanes()
                .filter(lane -> lane.getName().matches(".*(set back|scaled|first frame)"))
                .forEach(named -> {
                    PreparedRun prepared = PreparedRun.of(named.getPayload().run());
                    Recording lane = prepared.tracks().get(0).lane();
                    LaneListing listing = LaneListing.of(lane.setup());
                    for (Box box : SIZES) {
                        for (Lang lang : Lang.values()) {
                            InkSurface surface = paint(
                                    prepared,
                                    Part.ALL,
                                    lang,
                                    box,
                                    lang == Lang.EN ? 6.5 : lane.timing().end(1));
                            String where = named.getName() + " " + box + " " + surface.allText();
                            assertEquals(List.of(), surface.faults(box), where);
                            IntStream.range(0, listing.size())
                                    .forEach(
                                            line -> assertTrue(surface.allText().contains(listing.text(line)), where));
                            assertTrue(
                                    surface.allText()
                                            .contains(Message.of("loopview.row.update")
                                                    .in(lang)),
                                    where);
                        }
                    }
                });
    }

    @Test
    void partsDecideTheText() {
        PreparedRun prepared = PreparedRun.of(fixed().run());
        assertEquals("", paint(prepared, Set.of(), Lang.EN, SIZES.get(0), 0.1).allText());
        String words = paint(prepared, Set.of(Part.VERDICT), Lang.EN, SIZES.get(0), 0.1)
                .allText();
        assertTrue(words.contains("3 × 20 ms = 60 ms"), words);
        assertFalse(words.contains("while"), words);
        String code =
                paint(prepared, Set.of(Part.CODE), Lang.EN, SIZES.get(0), 0.1).allText();
        assertTrue(code.contains("while (accumulator >= STEP) {"), code);
        assertFalse(code.contains(" ms"), code);
    }

    @Test
    void oddRunsAndTinyBoxesCanBePainted() {
        for (Experiments experiment : List.of(
                fixed().frames(5),
                fixed().timeScale(0),
                fixed().loop("dt-scaled").timeScale(0),
                fixed().loop("compensator").timeScale(0),
                fixed().loop("semi-fixed").clock(ClockKind.WALL).clockJump(0.47, -100),
                Experiments.scene("free").fps(20).seconds(1).with(Keys.RULE, Rule.parse("x = -x * 1e40 + 1e8")))) {
            PreparedRun prepared = PreparedRun.of(experiment.run());
            for (double time = 0; time <= 1; time += 0.0625) {
                assertEquals(
                        List.of(),
                        paint(prepared, Part.ALL, Lang.EN, SIZES.get(1), time).faults(SIZES.get(1)));
                paint(prepared, Part.ALL, Lang.EN, new Box(0, 0, 30, 20), time);
            }
        }
    }

    @Test
    void aLoopThatWritesNoListingGetsOne() {
        LoopKind halves = new LoopKind() {
            @Override
            public String name() {
                return "dt-scaled";
            }

            @Override
            public Loop create(LoopSettings settings) {
                return frame -> frame.run(2, frame.dt() / 2);
            }

            @Override
            public Set<LoopFeature> features() {
                return Set.of();
            }
        };
        assertEquals(
                List.of(
                        "50 ms is left, so the loop goes round",
                        "step 1 of 2 moves the game on by 25 ms",
                        "25 ms is left, so the loop goes round",
                        "step 2 of 2 moves the game on by 25 ms",
                        "no step is left, so the loop ends"),
                story(fixed().with(Keys.LOOP, halves).lane(), 1).subList(2, 7));
    }
}
