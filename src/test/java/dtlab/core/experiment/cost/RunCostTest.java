package dtlab.core.experiment.cost;

import static dtlab.core.experiment.cost.LongJobs.RULE;
import static dtlab.core.experiment.cost.LongJobs.parse;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.PreparedRun;
import dtlab.core.experiment.Cost;
import dtlab.core.experiment.run.Run;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The expected values are the manual's prices times counts that were worked out by hand. */
class RunCostTest {
    private static final double RULE_SECONDS = 98e-6;

    private static double run(String yaml) {
        return new RunCost().run(parse(yaml)).seconds();
    }

    private static double drawn(String yaml, String... plots) {
        return new RunCost().drawn(parse(yaml), List.of(plots)).seconds();
    }

    private static void assertNear(double expected, double actual) {
        assertEquals(expected, actual, expected * 0.03);
    }

    @Test
    void aRuleCostsItsSizeTimesItsSteps() {
        assertNear(20e6 * RULE_SECONDS, run(LongJobs.HEAVY));
    }

    @Test
    void stepsThatComeLateAreCounted() {
        String late =
                "duration: 20, loop: fixed-step, step: 1ms, timeScale: [{at: 0, value: 1}, {at: 10s, value: 100}]";
        // 10 s at scale 1 and 10 s at scale 100 are 1,010,000 steps. Without a rule, one costs 30 ns and 3 for each of
        // 4 numbers.
        assertNear(1.01e6 * RULE_SECONDS, run("{" + late + ", rule: '" + RULE + "'}"));
        assertNear(1.01e6 * 42e-9, run("{" + late + "}"));
        // The wall clock adds 1000 s in one frame.
        assertNear(
                1.02e6 * RULE_SECONDS,
                run(
                        "{duration: 20, loop: fixed-step, step: 1ms, clock: wall, clockJumps: [{at: 15s, by: 1000s}], rule: '"
                                + RULE + "'}"));
    }

    @Test
    void theTicksOfAFixedCallbackAreCounted() {
        // Each of 100 frames lasts 5 s of game time, which is 250 of Unity's ticks.
        assertNear(
                25_000 * RULE_SECONDS,
                run("{duration: 100, fps: 1, timeScale: 5, rule: 'void FixedUpdate() { " + RULE + "}'}"));
    }

    @Test
    void aGhostAndAPlotCostOnlyWhereTheyAreDrawn() {
        String ghost = "{scene: free, duration: 1h, fps: 1, designFps: 1000, rule: '" + RULE + "'}";
        assertNear(3600 * RULE_SECONDS + 0.01, run(ghost));
        // Its 3.6 million frames, and 128 again for each of 1200 moments.
        assertNear((3.6e6 + 1200 * 128) * RULE_SECONDS, drawn(ghost));
        assertNear(2 * drawn(LongJobs.HEAVY, "x"), drawn(LongJobs.HEAVY, "energy"));
    }

    @Test
    void sceneryCostsItsFormulasInEveryLane() {
        String thing = "{is: block, x: '" + "x + ".repeat(2000) + "1'}, ";
        // 1200 moments of 16 lanes, and 10 formulas of 8001 characters at 2 ns.
        assertEquals(
                1200 * 16 * 10 * 16e-6,
                drawn("{duration: 20, lanes: [" + "{}, ".repeat(16) + "], scenery: [" + thing.repeat(10) + "]}"),
                0.2);
    }

    @Test
    void aScriptCostsWhatItsFramesDo() {
        String script = "{duration: 100, script: {language: lua, shows: [x], keys: [], source: "
                + "\"x = 0\\nfunction love.update(dt) for i = 1, %d do x = x + dt end end\"}}";
        double small = run(script.formatted(100));
        assertNear(3 * (run(script.formatted(200)) - small), run(script.formatted(400)) - small);
        assertTrue(run(script.formatted(400)) > 3 * small);
    }

    @Test
    void aRunThatWillBeRefusedCostsNothing() {
        assertEquals(0, run(LongJobs.HEAVY.replace("2000", "2001")));
    }

    @Test
    void theGhostsOfScriptsMustFitInMemory() {
        Run run = Run.of(parse("{duration: 1001, fps: 1, designFps: 1000, script: {language: lua, source: "
                + "\"x = 0\\nfunction love.update(dt) x = x + dt end\"}}"));
        assertTrue(assertThrows(InputError.class, () -> PreparedRun.of(run))
                .getMessage()
                .contains("1000000 frames"));
    }

    @Test
    void anEstimateIsSaidRoughly() {
        assertEquals(
                List.of("about 65 s", "about 35 min", "about 2.5 h", "about 25 days"),
                Stream.of(66, 2000, 9000, 2_000_000)
                        .map(seconds -> new Cost(seconds).words().in(Lang.EN))
                        .toList());
    }
}
