package dtlab.core.experiment.run;

import static dtlab.core.experiment.run.Experiments.scene;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.settings.Keys;
import dtlab.core.loop.Loop;
import dtlab.core.loop.LoopFeature;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.LoopSettings;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Each limit allows its bound and refuses what lies just past it. */
class LimitsTest {
    private static void assertRefused(String bound, Executable attempt) {
        InputError error = assertThrows(InputError.class, attempt);
        for (Lang lang : Lang.values()) {
            assertTrue(error.in(lang).contains(bound), error.in(lang));
        }
    }

    private static Experiments lanes(int count) {
        Experiments built = scene("run");
        IntStream.range(0, count).forEach(i -> built.add("lane" + i, lane -> lane));
        return built;
    }

    @Test
    void sixteenLanes() {
        assertEquals(16, lanes(16).run().lanes().size());
        assertRefused("16", () -> lanes(17).build());
        assertRefused("16", () -> lanes(1).build().withLanes(List.of()));
    }

    @Test
    void oneHour() {
        assertEquals(3600, scene("run").fps(1).seconds(3600).lane().frames());
        assertRefused("3600", () -> scene("run").seconds(3600.5).run());
        assertRefused("3600", () -> scene("run").stall(1, 3597).run());
    }

    @Test
    void fiveMillionFramesOverAllLanes() {
        assertEquals(2_500_000, lanes(2).fps(1000).seconds(2500).lane().frames());
        assertRefused("5000000", () -> lanes(2).fps(1000).seconds(2500.001).run());
    }

    @Test
    void twentyMillionStepsOverAllLanes() {
        assertEquals(
                10_000_000,
                lanes(2).with(Keys.LOOP, new Busy(10_000_000)).frames(1).lane().steps());
        assertRefused(
                "20000000",
                () -> lanes(2).with(Keys.LOOP, new Busy(10_000_001)).frames(1).run());
        assertRefused(
                "20000000",
                () -> lanes(1).with(Keys.LOOP, new Busy(Long.MAX_VALUE)).run());
    }

    @Test
    void progressCanCancelARun() {
        assertThrows(
                java.util.concurrent.CancellationException.class,
                () -> Run.of(scene("run").seconds(3600).build(), share -> {
                    throw new java.util.concurrent.CancellationException();
                }));
    }

    /** Takes the same number of steps in every frame. */
    private record Busy(long count) implements LoopKind {
        @Override
        public String name() {
            return "busy";
        }

        @Override
        public Loop create(LoopSettings settings) {
            return tick -> tick.run(count, 1e-7);
        }

        @Override
        public Set<LoopFeature> features() {
            return Set.of();
        }
    }
}
