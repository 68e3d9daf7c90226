package dtlab.core.experiment.run;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.check.LaneCheck;
import dtlab.core.check.Verdict;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.Progress;
import dtlab.core.scene.Slot;
import dtlab.core.script.LineTrace;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a lane, a rule's code runs in the callback that it names. */
class RuleCallbacksTest {
    private static final String BOTH =
            "rule: \"void FixedUpdate() { x += 0.1f; }\\nvoid Update() { n++; y += Time.deltaTime; }\"";

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            fps: 1                                                  @ 10   @ 2
            fps: 30                                                 @ 10   @ 60
            fps: 50                                                 @ 10   @ 100
            fps: 144                                                @ 10   @ 288
            fps: 144 | loop: unity                                  @ 10   @ 288
            fps: 30 | loop: unity | callback: update                @ 10   @ 60
            fps: 30 | loop: unity | engine: {fixedDeltaTime: 0.01}  @ 20   @ 60
            fps: 32 | loop: bevy | callback: fixed                  @ 12.8 @ 64
            """)
    void ticksFollowTheClockAndUpdatesTheFrames(String lane, double x, double frames) {
        Map<String, Double> metrics =
                Yaml.lane("scene: free | duration: 2s | " + BOTH + " | " + lane).metrics();
        assertEquals(x, metrics.get("x"), 1e-9);
        assertEquals(frames, metrics.get("n"));
        assertEquals(2, metrics.get("y"), 1e-9);
    }

    @Test
    void aRuleThatNamesNoEngineRunsInTheLanesCallback() {
        assertEquals(
                100,
                Yaml.metric(
                        "scene: free | duration: 2s | fps: 30 | loop: unity | callback: fixed"
                                + " | rule: 'function update(dt) { x++ }'",
                        "x"));
    }

    @ParameterizedTest
    @CsvSource({"dt-scaled", "unity"})
    void replaysAndTheGhostCountTheSameTicks(String loop) {
        Recording lane = Yaml.lane("scene: free | duration: 20s | fps: 125 | loop: " + loop + " | " + BOTH);
        for (int frame : new int[] {2499, 3, 1026, 513, 512}) {
            int ticks = frame * 2 / 5;
            assertEquals(0.1 * ticks, lane.variable("x", frame), 1e-9);
            assertEquals(frame, lane.variable("n", frame));
        }
        for (int seconds : new int[] {19, 1, 7}) {
            assertEquals(5 * seconds, lane.ghost(seconds)[Slot.X], 1e-9);
        }
    }

    @ParameterizedTest
    @CsvSource({"dt-scaled", "unity"})
    void aTraceShowsTheFixedLineOnlyInAFrameWithATick(String loop) {
        Recording lane = Yaml.lane("scene: free | fps: 100 | loop: " + loop + " | " + BOTH);
        assertEquals(
                List.of("n 2, y 0.02, dt 0.01 → n 3, y 0.03"),
                lane.trace(3).stream().map(LineTrace::summary).toList());
        assertEquals(
                List.of("x 0.1 → x 0.2", "n 3, y 0.03, dt 0.01 → n 4, y 0.04"),
                lane.trace(4).stream().map(LineTrace::summary).toList());
    }

    @Test
    void aFrameCatchesUpOnThreeHundredTicksAtMost() {
        assertEquals(30, Yaml.metric("scene: free | duration: 10s | fps: 1 | timeScale: 10 | " + BOTH, "x") / 10, 1e-9);
    }

    @ParameterizedTest
    @CsvSource({"dt-scaled", "unity"})
    void anEnginesKeysAreTheGames(String loop) {
        String rule = "void FixedUpdate() { ticked += Input.GetButtonDown('Jump'); }"
                + " void Update() { axis += Input.GetAxis('Horizontal'); down += Input.GetKeyDown(KeyCode.Space);"
                + " lifted += Input.GetKeyUp(KeyCode.A); other += Input.GetKey(KeyCode.Q); }";
        Map<String, Double> metrics = Yaml.lane("scene: dash | duration: 2s | fps: 100 | loop: " + loop
                        + " | inputs: [{at: 5ms, key: right, for: 500ms}, {at: 605ms, key: left, for: 200ms},"
                        + " {at: 1005ms, key: jump, for: 100ms}, {at: 1505ms, key: jump, for: 100ms}]"
                        + " | rule: \"" + rule + "\"")
                .metrics();
        // Right is held for 50 frames and left for 20; jump is pressed twice.
        assertEquals(
                List.of(30.0, 2.0, 2.0, 1.0, 0.0),
                List.of("axis", "down", "ticked", "lifted", "other").stream()
                        .map(metrics::get)
                        .toList());
    }

    @Test
    void aGamesRuleIsCheckedWithItsKeysPressed() {
        LaneSetup setup =
                Yaml.experiment("scene: dash | rule: 'if (right) x += 3'").setup(0);
        assertEquals(Verdict.DEPENDENT, LaneCheck.of(setup).run(Progress.NONE).verdict());
    }
}
