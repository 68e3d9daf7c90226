package dtlab.core.draw.view.player;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.view.ShapeSurface;
import dtlab.core.experiment.run.Experiments;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.experiment.settings.Keys;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlayerViewTest {
    private static final PlayerView VIEW = new PlayerView();

    /** Steps of 1/50 s on frames of 1/60 s: every sixth frame has no step. */
    private static PreparedRun judder(DisplayMode display) {
        return PreparedRun.of(Experiments.scene("run")
                .loop("fixed-step")
                .with(Keys.STEP, 1 / 50.0)
                .with(Keys.DISPLAY, display)
                .fps(60)
                .seconds(1)
                .run());
    }

    private static List<Box> posts(PreparedRun prepared, int frame) {
        return ShapeSurface.of(VIEW, prepared, 0, frame / 60.0).filledWith(Palette.LIGHT.ground());
    }

    private static long stillFrames(PreparedRun prepared) {
        return IntStream.range(20, 32)
                .filter(frame -> posts(prepared, frame).equals(posts(prepared, frame - 1)))
                .count();
    }

    @Test
    void theSceneryStopsInAFrameWithNoStepUnlessTheLaneInterpolates() {
        assertEquals(2, stillFrames(judder(DisplayMode.LATEST)));
        assertEquals(0, stillFrames(judder(DisplayMode.INTERPOLATED)));
    }

    @Test
    void theBlockKeepsItsPlace() {
        PreparedRun prepared = judder(DisplayMode.LATEST);
        assertEquals(
                ShapeSurface.of(VIEW, prepared, 0, 0).block(0),
                ShapeSurface.of(VIEW, prepared, 0, 0.9).block(0));
    }

    private static List<Integer> marked(DisplayMode display) {
        var images = new AfterImages(VIEW.momentAt(judder(display).tracks().get(0), 40 / 60.0));
        return IntStream.rangeClosed(1, 8).filter(images::isMarked).boxed().toList();
    }

    @Test
    void theRepeatedFrameIsMarked() {
        // Frames 36 and 37 both show step 30, and frame 36 is four frames before frame 40.
        assertEquals(List.of(4), marked(DisplayMode.LATEST));
        assertEquals(List.of(), marked(DisplayMode.INTERPOLATED));
    }

    @Test
    void nothingChangesDuringAStall() {
        LaneTrack track = PreparedRun.of(
                        Experiments.scene("run").seconds(3).stall(1, 1).run())
                .tracks()
                .get(0);
        assertEquals(VIEW.momentAt(track, 1.2), VIEW.momentAt(track, 1.8));
        assertNotEquals(VIEW.momentAt(track, 1.8), VIEW.momentAt(track, 2.1));
    }

    @Test
    void noPatternMovesHalfItsPeriodInAFrame() {
        for (double speed : new double[] {120, 260, 1200}) {
            for (double fps : new double[] {5, 15, 60, 240}) {
                Run run = Experiments.scene("run")
                        .param("speed", speed)
                        .fps(fps)
                        .seconds(2)
                        .run();
                assertTrue(PlayerScale.of(PreparedRun.of(run)).period(1) > 2 * speed / fps, speed + " px/s at " + fps);
            }
        }
    }

    @Test
    void aLeapDoesNotWidenThePatterns() {
        Run run = Experiments.scene("run").fps(20).seconds(10).stall(1, 8).run();
        assertEquals(260 / 20.0, PlayerScale.of(PreparedRun.of(run)).stride(), 1e-9);
    }
}
