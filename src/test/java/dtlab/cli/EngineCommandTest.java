package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Engine lanes as a user writes, overrides and reads them. */
class EngineCommandTest {
    @TempDir
    Path folder;

    private Outcome run(String keys, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("e.yaml"), keys.replace(" | ", "\n"));
        var args = new ArrayList<>(List.of("run", file.toString(), "--format", "json"));
        args.addAll(List.of(options));
        return Outcome.of(args.toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            loop: libgdx | callback: fixed;                              e.yaml:2: libGDX has no fixed callback
            lanes: | - {loop: unity} | - {loop: mainloop-js, callback: update}; e.yaml:3: MainLoop.js has no per-frame update
            callback: update | lanes: [{loop: monogame}];                e.yaml:1: MonoGame (IsFixedTimeStep: true) has no per-frame
            loop: monogame | callback: fixed | engine: {IsFixedTimeStep: false}; e.yaml:2: MonoGame (IsFixedTimeStep: false) has no fixed
            loop: unity | callback: fixd;                                did you mean "fixed"
            loop: cocos | engine: {maxSubStep: 2};                       did you mean "maxSubSteps"
            lanes: [{loop: unity, engine: {maxSubSteps: 2}}];            fixedDeltaTime
            lanes: [{engine: {maxSubSteps: 2}}];                         loop dt-scaled is not an engine
            loop: godot | engine: {time_scale: 0.5};                     write timeScale beside loop
            loop: cocos | engine: {maxSubSteps: 0};                      e.yaml:2: maxSubSteps is "0"
            loop: cocos | engine: {maxSubSteps: 1.5};                    e.yaml:2: maxSubSteps is "1.5"
            loop: phaser | engine: {smoothStep: maybe};                  true, false
            loop: mainloop-js | engine: {simulationTimestep: 16.667};    16.667ms
            loop: pixi | engine: {speed: 0.5};                           write timeScale beside loop
            loop: unreal | engine: {MinUndilatedFrameTime: 1s};          make MaxUndilatedFrameTime at least as long
            loop: unity | engine: 3;                                     e.yaml:2: engine
            """)
    void aMistakeIsNamed(String keys, String message) throws IOException {
        Outcome outcome = run(keys);
        assertEquals(2, outcome.status(), outcome.out());
        assertTrue(outcome.err().contains(message), outcome.err());
    }

    @Test
    void aCallbackSetOnTheCommandLineIsCheckedToo() {
        Outcome outcome = Outcome.of("run", "engines-hitch", "--set", "callback=fixed");
        assertEquals(2, outcome.status());
        assertTrue(outcome.err().contains("libGDX has no fixed callback"), outcome.err());
    }

    @Test
    void settingsMergeByNameFromTheTopTheCommandLineAndTheLane() throws IOException {
        // Ten frames of 100 ms: each holds 4 steps of 25 ms or 5 of 20, up to maxSubSteps.
        String keys =
                "fps: 10 | duration: 1s | callback: fixed | loop: cocos | engine: {maxSubSteps: 2, fixedDeltaTime: 25ms}"
                        + " | lanes: [{id: top}, {id: own, engine: {max_sub_steps: 3}}, {loop: unity}]";
        assertArrayEquals(new double[] {20, 30, 40}, run(keys).lanes(3, "steps"));
        Outcome set = run(keys, "--set", "engine.maxSubSteps=5");
        assertArrayEquals(new double[] {50, 30, 40}, set.lanes(3, "steps"));
        assertEquals("", set.err());
        assertArrayEquals(
                new double[] {20, 30, 50},
                run(keys, "--set", "engine={fixedDeltaTime: 20ms}").lanes(3, "steps"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"engine.max_delta=1", "engine.maxSubSteps=4", "clamp=1/15", "timeScale=2"})
    void anOverrideThatNoLaneReadsIsWarnedOf(String assignment) throws IOException {
        Outcome outcome = run("lanes: [{loop: cocos, engine: {maxSubSteps: 2}}]", "--set", assignment);
        assertEquals(0, outcome.status());
        assertTrue(outcome.err().contains(assignment), outcome.err());
    }

    @Test
    void aLaneThatItsClockStoppedSaysWhen() throws IOException {
        Outcome outcome =
                run("loop: unreal | fps: 10 | duration: 2s | clock: wall | clockJumps: [{at: 0.55s, by: -1s}]");
        assertEquals(0.5, Double.parseDouble(outcome.json("/lanes/0/stoppedAt")), 1e-9);
    }

    @Test
    void anEngineSettingCanBeSwept() throws IOException {
        Outcome outcome =
                Outcome.of("sweep", "engines-hitch", "--vary", "engine.max_delta=100ms,500ms", "--format", "json");
        // 71 frames of 1/60 s, and the hitch as cut.
        assertEquals(71 / 60.0 + 0.1, Double.parseDouble(outcome.json("/runs/0/lanes/3/gameTime")), 1e-6);
        assertEquals(71 / 60.0 + 0.5, Double.parseDouble(outcome.json("/runs/1/lanes/3/gameTime")), 1e-6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            loop: unity;                              Unity 6;             docs;   update
            loop: godot;                              Godot 4;             run;    update
            loop: cocos;                              Cocos Creator 3.8.4; run;    update
            loop: cocos | engine: {maxSubSteps: 1};   Cocos Creator 3.8.4; run;    update
            loop: cocos | engine: {maxSubSteps: 4};   Cocos Creator 3.8.4; source; update
            loop: bevy | callback: fixed;             Bevy 0.19.1;         run;    fixed
            loop: bevy | engine: {speed_first: true}; Bevy 0.19.1;         source; update
            loop: cocos | engine: {webPacer: true};   Cocos Creator 3.8.4; run;    update
            loop: unreal;                             Unreal 5;            reports; update
            loop: pixi;                               PixiJS 8.23.0;       run;    update
            loop: godot | clock: wall | clockJumps: [{at: 1s, by: -1s}]; Godot 4; source; update
            loop: phaser;                             Phaser 3.90.0;       run;    update
            loop: monogame;                           MonoGame 3.8.4;      source; fixed
            loop: mainloop-js;                        MainLoop.js 1.0.4;   run;    fixed
            loop: libgdx;                             libGDX 64fd902e;     source; update
            loop: pygame;                             pygame-ce 0568d90b;  source; update
            loop: love;                               LÖVE 0752f27b;       source; update
            loop: browser;                            requestAnimationFrame; docs; update
            """)
    void aResultClaimsNoMoreThanItsEvidence(String keys, String version, String evidence, String callback)
            throws IOException {
        Outcome outcome = run(keys);
        assertEquals(version, outcome.json("/lanes/0/engine/version"));
        assertEquals(evidence, outcome.json("/lanes/0/engine/evidence"));
        assertEquals(callback, outcome.json("/lanes/0/engine/callback"));
    }

    @Test
    void theExamplesShowWhatTheirHintsSay() throws IOException {
        double rest = 71 / 60.0;
        double[] hitch = Outcome.of("run", "engines-hitch", "--format", "json").lanes(10, "gameTime");
        // To within a step or two: Godot shifts some time, and MonoGame's last frame ends too late.
        assertArrayEquals(
                new double[] {
                    rest + 1 / 3.0, rest + 8 / 60.0, 2, rest + 0.25, 1.2, rest + 29 / 60.0, 2, 2, rest + 0.4, rest + 0.1
                },
                hitch,
                0.02);
        Outcome away = Outcome.of("run", "engines-tab-switch", "--format", "json");
        assertArrayEquals(new double[] {0, 0, 0, 0, 0, 0, 0, 1, 0, 0}, away.lanes(10, "metrics/tunnelled"));
        assertEquals(400, away.lanes(10, "metrics/x")[6]);
        Outcome half = Outcome.of("run", "engines-half-speed", "--format", "json");
        assertArrayEquals(new double[] {25, 60, 60, 32, 30, 60, 60, 60, 60, 60}, half.lanes(10, "steps"), 1);
        assertArrayEquals(new double[] {0.5, 0.5, 1, 0.5, 0.5, 1, 1, 1, 0.5, 0.5}, half.lanes(10, "gameTime"), 0.02);

        // 35 frames of 20 ms at half speed, and what is left of 800 ms.
        assertArrayEquals(
                new double[] {0.35 + 1 / 6.0, 0.35 + 1 / 3.0, 0.35 + 0.125, 0.35 + 0.25, 0.35 + 0.2, 0.35 + 0.05},
                Outcome.of("run", "engines-slow-hitch", "--format", "json").lanes(6, "gameTime"),
                1e-6);
        assertArrayEquals(
                new double[] {60 * 4, 61 * 4, 144 * 4},
                Outcome.of("run", "cocos-pacer", "--format", "json").lanes(3, "metrics/x"));
    }
}
