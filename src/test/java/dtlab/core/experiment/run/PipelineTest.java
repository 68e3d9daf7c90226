package dtlab.core.experiment.run;

import static dtlab.core.experiment.run.Experiments.scene;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dtlab.core.experiment.settings.Keys;
import dtlab.core.scene.Slot;
import dtlab.core.time.ClockBug;
import dtlab.core.time.ClockKind;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each stage from frames to steps, on cases small enough to work out by hand. */
class PipelineTest {
    @Test
    void theClampComesBeforeTheTimeScale() {
        assertEquals(
                0.1, scene("run").frames(0.2).clamp(0.05).timeScale(2).lane().gameTime(), 1e-15);
        assertEquals(
                0.025,
                scene("run").frames(0.08).clamp(0.05).timeScale(0.5).lane().gameTime(),
                1e-15);
    }

    @Test
    void perFrameIgnoresClockClampAndTimeScale() {
        assertEquals(
                260,
                scene("run")
                        .loop("per-frame")
                        .seconds(1)
                        .clamp(0.001)
                        .timeScale(0)
                        .bug(ClockBug.MILLISECONDS)
                        .metric("x"),
                1e-9);
    }

    @Test
    void aClockSetBackGivesOneBackwardStepThatNoClampCatches() {
        Recording lane = scene("run")
                .fps(10)
                .seconds(1)
                .clock(ClockKind.WALL)
                .clockJump(0.5, -2)
                .clamp(0.2)
                .lane();
        assertEquals(0.1, lane.timing().dt(5), 1e-12);
        assertEquals(-1.9, lane.timing().dt(6), 1e-12);
        assertEquals(10, lane.steps());
        assertEquals(-260, lane.block(Slot.X, 10), 1e-9);
    }

    @Test
    void aStallOnAnEdgeBelongsToTheFrameThatStartsThere() {
        FrameTiming timing = scene("run").fps(10).stall(0.3, 1).lane().timing();
        assertEquals(0.1, timing.length(3), 1e-12);
        assertEquals(1.1, timing.length(4), 1e-12);
        assertEquals(3, timing.frameAt(1.399));
        assertEquals(4, timing.frameAt(1.4));
    }

    @Test
    void classicClockBugs() {
        assertEquals(
                20,
                scene("run").fps(50).bug(ClockBug.MILLISECONDS).lane().timing().rawDt(1),
                1e-12);
        for (ClockKind clock : ClockKind.values()) {
            FrameTiming timing = scene("run")
                    .fps(4)
                    .clock(clock)
                    .with(Keys.UPTIME, 100.0)
                    .bug(ClockBug.FIRST_FRAME)
                    .lane()
                    .timing();
            assertEquals(100.25, timing.rawDt(1), 1e-12);
            assertEquals(0.25, timing.rawDt(2), 1e-12);
        }
    }

    @Test
    void aFloatClockTicksIn32ndsAfterFourDays() {
        FrameTiming timing = scene("run")
                .seconds(1)
                .clock(ClockKind.FLOAT32)
                .with(Keys.UPTIME, 4 * 86_400.0)
                .lane()
                .timing();
        assertEquals(
                Map.of(0.0, 28L, 1.0 / 32, 32L),
                IntStream.rangeClosed(1, 60)
                        .boxed()
                        .collect(Collectors.groupingBy(timing::rawDt, Collectors.counting())));
    }

    @Test
    void jitterFillsItsRangeAndDependsOnlyOnTheSeed() {
        Run run = scene("run")
                .fps(100)
                .seconds(20)
                .jitter(0.5, 7)
                .add("a", lane -> lane)
                .add("b", lane -> lane.loop("per-frame"))
                .add("c", lane -> lane.jitter(0.5, 8))
                .run();
        FrameTiming timing = run.lane("a").timing();
        var lengths = IntStream.rangeClosed(1, timing.frames())
                .mapToDouble(timing::length)
                .summaryStatistics();
        assertEquals(0.00505, lengths.getMin(), 0.00005);
        assertEquals(0.01495, lengths.getMax(), 0.00005);
        assertEquals(timing.end(1000), run.lane("b").timing().end(1000));
        assertNotEquals(timing.end(1000), run.lane("c").timing().end(1000));
    }

    @Test
    void theDefaultDurationIsTheLongestPassOrFourSecondsPlusStalls() {
        assertEquals(4, scene("run").build().duration());
        assertEquals(7, scene("run").stall(1, 1).stall(3, 2).build().duration());
        assertEquals(
                1.75,
                scene("run")
                        .stall(0, 1)
                        .add("a", lane -> lane.frames(0.5))
                        .add("b", lane -> lane.frames(0.25, 0.5))
                        .build()
                        .duration());
    }

    @Test
    void aLaneBeatsTheTopAndParamsMergeByKey() {
        Recording lane = scene("jump")
                .frames(0.5)
                .seconds(1)
                .param("speed", 10)
                .param("gravity", -1)
                .add("a", own -> own.fps(10).param("gravity", 0))
                .lane();
        assertEquals(10, lane.frames());
        assertEquals(10, lane.block(Slot.X, 10), 1e-9);
        assertEquals(720, lane.block(Slot.Y, 10), 1e-9);
    }
}
