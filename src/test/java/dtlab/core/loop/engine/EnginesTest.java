package dtlab.core.loop.engine;

import static dtlab.core.experiment.run.Yaml.lane;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.run.FrameArithmetic;
import dtlab.core.experiment.run.FrameTiming;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.settings.DisplayMode;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.loop.FramePlanner;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each engine and each of its settings, on a few frames that can be worked by hand. Times are in milliseconds. */
class EnginesTest {
    private static FrameTiming timing(String loop, String frames, String keys) {
        return lane("loop: " + loop + " | frames: [" + frames.replace(" ", "ms, ") + "ms] | " + keys)
                .timing();
    }

    private static void assertColumn(String expected, FrameTiming timing, IntToDoubleFunction column) {
        assertArrayEquals(
                Arrays.stream(expected.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray(),
                IntStream.rangeClosed(1, timing.frames()).mapToDouble(column).toArray(),
                1e-6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            # Unity cuts, then scales, or the reverse; the cut is never below one step.
            unity;    10 300 8000;     ;                                                    10 300 333.3333
            unity;    10 300 800;      timeScale: 0.5;                                      5 150 166.66665
            unity;    10 200 800;      timeScale: 2;                                        20 400 666.6666
            unity;    10 500 800;      timeScale: 0.5 | engine: {scaleFirst: true};         5 250 333.3333
            unity;    10 200;          timeScale: 2 | engine: {scaleFirst: true};           20 333.3333
            unity;    10 500;          engine: {maximumDeltaTime: 100ms};                   10 100
            unity;    10 500;          engine: {maximumDeltaTime: 5ms};                     10 20
            # Bevy cuts, then scales.
            bevy;     10 300 8000;     ;                                                    10 250 250
            bevy;     10 500;          timeScale: 0.5;                                      5 125
            bevy;     10 200;          timeScale: 2;                                        20 400
            bevy;     10 500;          engine: {max_delta: 100ms};                          10 100
            bevy;     10 400 800;      timeScale: 0.5 | engine: {speed_first: true};        5 200 250
            bevy;     10 200;          timeScale: 2 | engine: {speed_first: true};          20 250
            # Unreal holds a frame between 0.5 and 400 ms, then scales.
            unreal;   0.2 399 8000;    ;                                                    0.5 399 400
            unreal;   0.2 10 800;      timeScale: 0.5;                                      0.25 5 200
            unreal;   1 10 800;        engine: {MinUndilatedFrameTime: 2ms, MaxUndilatedFrameTime: 50ms}; 2 10 50
            # PixiJS cuts to 1 / minFPS, then scales. A maxFPS below minFPS lowers that too.
            pixi;     10 99 8000;      ;                                                    10 99 100
            pixi;     10 800;          timeScale: 0.5;                                      5 50
            pixi;     10 800;          engine: {minFPS: 20};                                10 50
            pixi;     10 8000;         engine: {minFPS: 0};                                 10 8000
            pixi;     800;             engine: {maxFPS: 5};                                 200
            # Under a cap of 25 ms, updates are due at 25, 50, 75 and 100 ms, and come at 30, 50, 80 and 100.
            pixi;     10;              engine: {maxFPS: 40} | duration: 100ms;              30 20 30 20
            # It drops the fraction: 16.9 ms counts as 16, which is too soon for 60 FPS.
            pixi;     16.9 16.9;       engine: {maxFPS: 60};                                33.8
            # Cocos's pacer takes the first refresh in each slot of 25 ms: at 10, 30, 50, 80 and 100 ms.
            cocos;    10;              engine: {webPacer: true, frameRate: 40} | duration: 100ms; 10 20 20 30 20
            # Slots that a stall passes over are not made up.
            cocos;    10 95 10 10;     engine: {webPacer: true, frameRate: 40};             10 95 20
            # Cocos replaces a frame of over a second.
            cocos;    900 1000 1001;   timeScale: 0.5;                                      900 1000 16.666667
            cocos;    2000;            engine: {frameRate: 25};                             40
            cocos;    100 101;         engine: {DEBUG_DT_THRESHOLD: 100ms};                 100 16.666667
            # Phaser: a mean over a ring that starts full of 1000 / target, with slow frames distrusted at first.
            phaser;   10 10 40;        engine: {target: 50};                                19 18 18
            phaser;   10 10 40;        engine: {target: 50} | timeScale: 0.5;               19 18 18
            phaser;   40 40 40;        engine: {target: 50, panicMax: 1};                   20 22 24
            phaser;   200 201;         engine: {target: 50, panicMax: 0};                   38 38
            phaser;   100 101;         engine: {target: 50, panicMax: 0, min: 10};          28 28
            phaser;   40 60 900 10;    engine: {target: 50, panicMax: 0, deltaHistory: 2};  30 50 50 25
            phaser;   10 8000;         engine: {smoothStep: false};                         10 8000
            # Godot, without its jitter fix, loses exactly the steps past the limit: 1005 ms holds 100 steps of 10.
            godot;    15 1000;         engine: {physics_ticks_per_second: 100, physics_jitter_fix: 0};                    15 80
            godot;    15 1000;         engine: {physics_ticks_per_second: 100, physics_jitter_fix: 0} | timeScale: 0.5;   7.5 40
            godot;    15 1000;         engine: {physics_ticks_per_second: 100, physics_jitter_fix: 0, max_physics_steps_per_frame: 3}; 15 30
            # The fix starts out expecting at most one step a frame, and shifts up to its tolerance to keep to that.
            godot;    12;              engine: {physics_ticks_per_second: 100};                                           10
            godot;    12;              engine: {physics_ticks_per_second: 100, physics_jitter_fix: 0.1};                  11
            godot;    12;              engine: {physics_ticks_per_second: 100, physics_interpolation: true};              12
            monogame; 10 499 8000;     engine: {IsFixedTimeStep: false};                    10 499 500
            monogame; 10 499;          engine: {IsFixedTimeStep: false, MaxElapsedTime: 0.1}; 10 100
            libgdx;   125 8000;        timeScale: 0.5;                                      125 8000
            love;     12.5 8000;       timeScale: 0.5;                                      12.5 8000
            browser;  12.5 8000;       timeScale: 0.5;                                      12.5 8000
            # pygame's clock reads 16, 33, 50, 8050 and 8050 ms.
            pygame;   16.7 16.7 16.7 8000 0.5; timeScale: 0.5;                              16 17 17 8000 0
            """)
    void thePerFrameCallbackTakesOneStepOfTheEnginesDt(String loop, String frames, String keys, String dts) {
        FrameTiming timing = timing(loop, frames, "clamp: 1ms" + (keys == null ? "" : " | " + keys));
        assertColumn(dts, timing, frame -> timing.dt(frame) * 1000);
        assertColumn(dts, timing, frame -> timing.steps(frame) * timing.step(frame) * 1000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            # A cut frame holds 16 2/3 steps, so it runs 16 or 17 by what was left.
            unity;       10 30 8000 8000;  ;                                      20;        0 2 16 17
            unity;       20 20 20 20;      timeScale: 0.5;                        20;        0 1 0 1
            unity;       800;              timeScale: 0.5;                        20;        8
            unity;       20 20;            timeScale: 0;                          20;        0 0
            unity;       25 25;            engine: {fixedDeltaTime: 10ms};        10;        2 3
            bevy;        10 10 8000;       ;                                      15.625;    0 1 16
            bevy;        20 20 8000;       timeScale: 0.5;                        15.625;    0 1 8
            bevy;        25 25;            engine: {timestep: 10ms};              10;        2 3
            # Cocos keeps the debt of 100 ms, six steps, and pays it in short frames.
            cocos;       101 1 1 1 1 1 1;  ;                                      16.666667; 1 1 1 1 1 1 0
            cocos;       101 1 1;          engine: {maxSubSteps: 4};              16.666667; 4 2 0
            cocos;       21 21 21;         engine: {fixedTimeStep: 40ms};         40;        0 1 0
            # Godot scales the size of the steps, and runs them even at 0.
            godot;       20 1000;          timeScale: 0.5;                        8.333333;  1 8
            godot;       20 1000;          timeScale: 0;                          0;         1 8
            # The fix holds back the second step of 21 ms, which is less than half a step overdue.
            godot;       21;               engine: {physics_ticks_per_second: 100};                        10; 1
            godot;       21;               engine: {physics_ticks_per_second: 100, physics_jitter_fix: 0}; 10; 2
            phaser;      30 30 8000;       engine: {smoothStep: false, fps: 50};                     20; 1 2 400
            phaser;      30 30 30;         engine: {smoothStep: false, fps: 50} | timeScale: 0.5;    20; 0 1 1
            phaser;      30 30;            engine: {smoothStep: false, fps: 50} | timeScale: 0;      20; 0 0
            phaser;      30 30;            engine: {smoothStep: false, fixedStep: false} | timeScale: 0.5; 30; 1 1
            # Ten times 1000 / 60 adds up to just under ten steps.
            phaser;      20 20;            ;                                      16.666667; 0 1
            mainloop-js; 8010 1 1;         timeScale: 0.5;                        16.666667; 240 240 0
            mainloop-js; 8010 1 1;         engine: {resetFrameDelta: true};       16.666667; 240 0 0
            mainloop-js; 25 25;            engine: {simulationTimestep: 10ms};    10;        2 3
            # 30 steps are 500.001 ms, and the cut is on all that is owed: 10 + 495 ms becomes 500.
            monogame;    8000 17;          timeScale: 0.5;                        16.6667;   29 2
            monogame;    30 495 30;        engine: {TargetElapsedTime: 20ms};     20;        1 25 1
            monogame;    8000;             engine: {MaxElapsedTime: 100ms};       16.6667;   5
            """)
    void theFixedCallbackTakesTheEnginesSteps(String loop, String frames, String keys, String step, String counts) {
        FrameTiming timing = timing(loop, frames, "callback: fixed" + (keys == null ? "" : " | " + keys));
        assertColumn(counts, timing, timing::steps);
        assertEquals(Double.parseDouble(step), timing.step(timing.frames()) * 1000, 1e-6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            unity;       5 30;      0.25 0.75
            bevy;        10 10;     0.64 0.28
            mainloop-js; 10 8000;   0.6 240.6
            cocos;       20;        NaN
            phaser;      20;        NaN
            monogame;    20;        NaN
            """)
    void alphaIsTheEnginesOwnOrNone(String loop, String frames, String alphas) {
        FrameTiming timing = timing(loop, frames, "callback: fixed");
        assertColumn(alphas, timing, timing::alpha);
    }

    @Test
    void monoGameWaitsForAStepAndSoDrawsNoEmptyFrame() {
        FrameTiming timing = lane("loop: monogame | fps: 144 | duration: 1s | engine: {TargetElapsedTime: 20ms}")
                .timing();
        assertEquals(50, timing.frames());
        IntStream.rangeClosed(1, 50).forEach(frame -> assertEquals(1, timing.steps(frame)));
        // 30 ms leave 10 owed, so the next frame waits for only 10.
        FrameTiming uneven = timing("monogame", "30 1 1", "duration: 60ms | engine: {TargetElapsedTime: 20ms}");
        assertColumn("30 10 20", uneven, frame -> uneven.length(frame) * 1000);
    }

    @Test
    void monoGameRefusesACutBelowOneStep() {
        InputError error =
                assertThrows(InputError.class, () -> lane("loop: monogame | engine: {MaxElapsedTime: 10ms}"));
        assertTrue(error.getMessage().contains("no step could ever run"), error.getMessage());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        unity;       Time.deltaTime = min(8 s, 333.33 ms) × 0.5 = 166.67 ms;  left = 166.67 ms − 8 × 20 ms = 6.67 ms
        bevy;        delta = min(8 s, 250 ms) × 0.5 = 125 ms;                 left = 125 ms − 8 × 15.63 ms = 0 ms
        cocos;       over 1 s, so dt = 1 / 60 = 16.67 ms;                     left = 16.67 ms − 1 × 16.67 ms = 0 ms
        mainloop-js; no per-frame dt;                                         left = 8 s − 240 × 16.67 ms = 4 s
        monogame;    at most 500 ms is owed;                                  left = 8 s − 29 × 16.67 ms = 7.5167 s
        """)
    void aStallIsSpelledOutInTheEnginesTerms(String loop, String dt, String left) {
        Recording lane = lane("loop: " + loop + " | frames: [8s] | callback: fixed | timeScale: 0.5");
        String sums = Text.join("\n", FrameArithmetic.of(lane, 1)).in(Lang.EN);
        assertTrue(sums.contains(dt) && sums.contains(left), sums);
    }

    /** 1000 / 60 is cut to 16 ms, and 1000 / 144 to 6. */
    @ParameterizedTest
    @CsvSource({"60, 240, 375", "144, 240, 1000", "100, 240, 600", "60, 30, 180", "0, 240, 1440"})
    void pygamesCapWaitsWholeMillisecondsAndOnlyOnAFastMachine(int cap, int fps, int frames) {
        Recording lane = lane("loop: pygame | duration: 6s | fps: " + fps + " | engine: {tick: " + cap + "}");
        assertEquals(frames, lane.frames());
        assertEquals(6, lane.gameTime(frames), 1e-9);
    }

    @Test
    void libGdxRoundsToAFloat() {
        assertEquals((double) 0.1f, timing("libgdx", "100", "scene: run").dt(1));
    }

    @Test
    void phaserRunsAtHalfSpeedForItsFirst120SlowFrames() {
        assertEquals(2, lane("loop: phaser | fps: 30 | duration: 4s").gameTime(120), 1e-9);
        assertEquals(
                1 / 30.0, lane("loop: phaser | fps: 30 | duration: 5s").timing().dt(130), 1e-9);
    }

    @Test
    void cocosPhysicsRunsAtHalfSpeedAt30Fps() {
        assertEquals(
                1,
                lane("loop: cocos | callback: fixed | fps: 30 | duration: 2s").gameTime(60),
                1e-9);
    }

    /** The pacer's first tick is the first refresh, and then there is one for each slot that begins. */
    @ParameterizedTest
    @CsvSource({"false, 144, 144", "true, 144, 61", "true, 240, 61", "true, 60, 60", "true, 30, 30"})
    void cocosTicksOnEveryFrameUnlessItsPacerIsOn(boolean paced, int fps, int ticks) {
        Recording lane =
                lane("loop: cocos | duration: 1s | fps: " + fps + (paced ? " | engine: {webPacer: true}" : ""));
        assertEquals(ticks, lane.frames());
        assertEquals(1, lane.gameTime(ticks), 1e-9);
    }

    /** A slot is 2.4 refreshes, so slots begin at 2.4, 4.8, 7.2, 9.6 and 12, and ticks come at 3, 5, 8, 10 and 12. */
    @Test
    void cocosTicksTwoOrThreeRefreshesApartAt144Hz() {
        FrameTiming timing = lane("loop: cocos | duration: 1/6 | fps: 144 | engine: {webPacer: true}")
                .timing();
        assertColumn("1 2 2 3 2 2 3 2 3 2 2", timing, frame -> timing.dt(frame) * 144);
    }

    @Test
    void aRunPlannedInPiecesSkipsTheSameRefreshes() {
        FramePlanner planner =
                lane("loop: cocos | duration: 1s | frames: [10ms] | engine: {webPacer: true, frameRate: 10}")
                        .setup()
                        .planner();
        assertTrue(planner.next(0.01));
        assertFalse(planner.next(0.05));
        assertEquals(0.01, planner.end(), 1e-12);
        assertTrue(planner.next(0.1));
        assertEquals(0.09, planner.length(), 1e-12);
        assertEquals(0.09, planner.plan().dt(), 1e-12);
    }

    @Test
    void godotSmoothsFromFrame180UnlessThatIsOff() {
        String keys = "duration: 2s | engine: {physics_jitter_fix: 0, delta_smoothing: ";
        FrameTiming smoothed = timing("godot", "9 11", keys + "true}");
        assertEquals(0.009, smoothed.dt(179), 1e-9);
        assertEquals(0.010, smoothed.dt(180), 1e-9);
        assertEquals(0.010, smoothed.dt(181), 1e-9);
        assertEquals(0.011, timing("godot", "9 11", keys + "false}").dt(180), 1e-9);
    }

    @Test
    void godotsInterpolationDrawsBetweenSteps() {
        String keys = "loop: godot | callback: fixed | engine: {physics_interpolation: true}";
        assertEquals(DisplayMode.INTERPOLATED, lane(keys).setup().get(Keys.DISPLAY));
        assertEquals(
                DisplayMode.LATEST, lane(keys + " | display: latest").setup().get(Keys.DISPLAY));
    }

    static Stream<String> engines() {
        return Loops.ENGINES.stream().map(Engine::name);
    }

    @ParameterizedTest
    @MethodSource("engines")
    void noFaultOfAForwardClockMakesGameTimeRunBackOrStopBeingFinite(String loop) {
        for (String fault :
                List.of("clock: float32 | uptime: 4d", "bugs: first-frame | uptime: 1h", "bugs: milliseconds")) {
            Recording lane = lane("loop: " + loop + " | duration: 1s | " + fault);
            assertTrue(lane.frames() >= 59, fault);
            for (int frame = 1; frame <= lane.frames(); frame++) {
                assertTrue(
                        Double.isFinite(lane.gameTime(frame)) && lane.gameTime(frame) >= lane.gameTime(frame - 1),
                        fault);
            }
        }
    }

    /** The rounding of whole ticks must not add up: an hour holds 64 x 3600 steps, and 60 x 3600 less a rounded one. */
    @ParameterizedTest
    @CsvSource({"unity, 180000, 0", "bevy, 230400, 0", "godot, 216000, 1"})
    void anHourLosesNoSteps(String loop, long steps, double slack) {
        assertEquals(
                (double) steps,
                (double) lane("loop: " + loop + " | callback: fixed | fps: 45 | duration: 1h")
                        .steps(),
                slack);
    }
}
