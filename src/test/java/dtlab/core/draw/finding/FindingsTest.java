package dtlab.core.draw.finding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.PreparedRun;
import dtlab.core.experiment.run.LiveRun;
import dtlab.core.experiment.run.Run;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;
import dtlab.core.text.Lang;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FindingsTest {
    private static List<String> at(PreparedRun prepared, double real) {
        return prepared.tracks().stream()
                .map(track -> LaneMoment.of(track, real)
                        .finding()
                        .map(found -> found.tone() + " " + found.words().in(Lang.EN))
                        .orElse(""))
                .toList();
    }

    private static PreparedRun prepared(String exampleOrYaml) {
        return PreparedRun.of(Run.of(
                exampleOrYaml.startsWith("{")
                        ? ExperimentReader.parse(exampleOrYaml, "", null)
                        : Examples.load(exampleOrYaml)));
    }

    private static List<String> atEnd(String exampleOrYaml) {
        PreparedRun prepared = prepared(exampleOrYaml);
        return at(prepared, prepared.run().duration());
    }

    /** 60 / 15 = 4, and each Euler is off by v dt / 2 = 720 / 15 / 2. */
    @Test
    void theOpeningSaysWhatEachLaneDoesWrong() {
        assertEquals(
                List.of(
                        "FAULT 4× too slow",
                        "FAULT 24 px too low",
                        "FAULT 24 px too high",
                        "FAULT 24 px too low",
                        "FAULT 24 px too low"),
                atEnd("one-jump"));
    }

    @Test
    void nothingIsSaidOfAJumpBeforeItHasPeaked() {
        assertEquals(List.of("FAULT 4× too slow", "", "", "", ""), at(prepared("one-jump"), 0.2));
    }

    /** The step factor's clock rounds to whole milliseconds, which once made it look the most exact. */
    @Test
    void theStepFactorIsJudgedLikeTheLaneThatItEquals() {
        List<String> found = atEnd("five-ways");
        assertEquals(List.of("FAULT 12 px too low", "FAULT 12 px too low"), List.of(found.get(1), found.get(4)));
    }

    @Test
    void interpolationIsACureWithAPrice() {
        assertEquals(List.of("FAULT judders", "GOOD smooth, for one step of delay", "GOOD smooth"), atEnd("judder"));
    }

    /** Both coarse clocks read exactly 2 s at the end, so the last picture alone would pass them. */
    @Test
    void aLaneCannotEndWellByLuck() {
        assertEquals(List.of("GOOD smooth", "FAULT judders", "FAULT judders"), atEnd("float-clock"));
    }

    /** The long frame is 1.1 s: at 100 px/s a leap of 110 px, of which clamps of 0.5 s and 0.1 s keep 50 and 10. */
    @Test
    void aStallIsALeapOrAPrice() {
        PreparedRun run = prepared(
                "{scene: run, params: {speed: 100}, fps: 10, duration: 3s, stalls: [{at: 0.55s, for: 1s}], lanes: [{id: a}, {id: b, clamp: 0.5}, {id: c, clamp: 0.1}, {id: d, loop: fixed-step, step: 0.1}]}");
        assertEquals(
                List.of(
                        "FAULT leaps 110 px",
                        "PRICE 50 px leap; costs 600 ms",
                        "PRICE no leap; costs 1 s",
                        "PRICE catches up in 11 steps"),
                at(run, 3));
        assertEquals(Collections.nCopies(4, "NEUTRAL frozen"), at(run, 1));
        assertEquals(
                List.of(6),
                run.tracks().get(0).leaps().stream().map(Leap::first).toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{scene: run, fps: 120, loop: per-frame} | FAULT 2× too fast",
                "{scene: run, fps: 54, loop: per-frame} | FAULT 10% too slow",
                "{scene: run, fps: 10, clamp: 50ms} | FAULT 2× too slow",
                "{scene: run, fps: 30, rule: x += 130 * dt} | FAULT 2× too slow",
                "{scene: run, fps: 10, loop: fixed-step, step: 20ms, maxSteps: 2} | PRICE steady, at 40% speed",
                "{scene: run, timeScale: 0.25} | NEUTRAL 0.25× real time",
                "{scene: run, timeScale: 0} | NEUTRAL paused",
                "{scene: run, timeScale: 0.5, loop: per-frame} | FAULT ignores time scale",
                "{scene: run, bugs: [milliseconds]} | FAULT 1000× too fast",
                "{scene: run, clock: wall, clockJumps: [{at: 2s, by: -1s}]} | FAULT runs backwards",
                "{scene: run, fps: 20, jitter: 0.9} | GOOD on time",
                "{scene: run, rule: x += 520 * dt, stalls: [{at: 1s, for: 30ms}]} | FAULT 2× too fast",
                "{scene: run, rule: x += 270.4 * dt} | NEUTRAL 4% too fast",
                "{scene: run, loop: per-frame, fps: [{at: 0, value: 30}, {at: 2s, value: 90}]} | FAULT 1.5× too fast",
                "{scene: run, params: {speed: 60}, stalls: [{at: 1s, for: 250ms}, {at: 1.27s, for: 300ms}]} | FAULT leaps 19 px",
                "{scene: run, fps: 240, clock: wall} | GOOD on time",
                "{scene: jump, fps: 10, integrator: verlet} | GOOD right height",
                "{scene: wall} | GOOD stops at the wall",
                "{scene: spring, duration: 10s} | GOOD keeps its energy",
                "{scene: orbit, duration: 6s, fps: 4, integrator: rk4} | FAULT gains energy: 3.1×",
                "{scene: free, fps: 30, duration: 1s, rule: x += 3} | FAULT x: 2× too low",
                "{scene: free, fps: 30, duration: 1s, rule: x += 180 * dt} | GOOD same as at 60 FPS"
            })
    void aLaneAlone(String yaml, String expected) {
        assertEquals(List.of(expected), atEnd(yaml));
    }

    @Test
    void aLowFrameRateIsNoStall() {
        PreparedRun run = prepared("{scene: run, fps: 3, loop: per-frame}");
        for (double real = 0.4; real < 3.6; real += 0.1) {
            assertEquals(List.of("FAULT 20× too slow"), at(run, real), "at " + real);
        }
    }

    @Test
    void aRunThatIsStillBeingMadeIsNotPraised() {
        var live = new LiveRun(ExperimentReader.parse("{scene: run, fps: 120, loop: per-frame}", "", null));
        PreparedRun prepared = PreparedRun.of(live.run());
        live.advanceTo(1);
        assertEquals(List.of(""), at(prepared, 1));
    }

    @Test
    void aLaneIsNotPraisedBeforeItDiverges() {
        PreparedRun run = prepared("{scene: free, duration: 2s, rule: 'x += sqrt(1 - t) * dt'}");
        assertEquals(List.of(""), at(run, 0.5));
        assertTrue(at(run, 2).get(0).startsWith("FAULT diverged"));
    }

    /** (1 + (pi / 60)^2)^600 = 5.17. */
    @Test
    void explicitEulerGainsEnergy() {
        assertEquals(List.of("FAULT gains energy: 5.2×", "GOOD keeps its energy"), atEnd("spring-energy"));
    }

    /** The default 50 Hz step judders at 60 FPS, but these runs are about time scale and cost. */
    @ParameterizedTest
    @CsvSource({"compensator-pause, 2", "left-behind, 0", "spiral, 2"})
    void aSoundLaneIsNotBlamedForASideEffect(String example, int lane) {
        assertEquals("GOOD on time", atEnd(example).get(lane));
    }

    static Stream<String> brokenBesideFixed() {
        return Examples.names().stream()
                .filter(name -> Examples.load(name).lanes().get(0).id().equals("broken"));
    }

    @ParameterizedTest
    @MethodSource("brokenBesideFixed")
    void aFixIsNeverBlamedAndItsBugNeverPraised(String example) {
        List<String> found = atEnd(example);
        assertTrue(found.get(0).startsWith("FAULT") || found.get(0).startsWith("NEUTRAL"), found::toString);
        assertTrue(found.get(1).startsWith("GOOD"), found::toString);
    }

    @ParameterizedTest
    @MethodSource("dtlab.core.format.Examples#names")
    void everyLaneOfEveryExampleHasAFinding(String example) {
        atEnd(example).forEach(found -> assertNotEquals("", found));
    }
}
