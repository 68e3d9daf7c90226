package dtlab.core.loop.engine;

import static dtlab.core.experiment.run.Yaml.lane;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.finding.Findings;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.run.Yaml;
import dtlab.core.loop.Callback;
import dtlab.core.loop.Loop;
import dtlab.core.loop.LoopSettings;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each engine on frames of 20 ms and a clock that is set back by 100 ms during the third. The clock reads 20, 40, -40,
 * -20, 0, 20, 40, 60, 80 and 100 ms.
 */
class ClockSetBackTest {
    private static final String SET_BACK = " | fps: 50 | duration: 200ms | clockJumps: [{at: 50ms, by: -100ms}]";

    private static Recording onWallClock(String keys) {
        return lane("loop: " + keys + SET_BACK + " | clock: wall");
    }

    static Stream<String> engines() {
        return Loops.ENGINES.stream().map(Engine::name);
    }

    @ParameterizedTest
    @MethodSource("engines")
    void noEngineNoticesOnItsOwnClock(String loop) {
        assertEquals(
                lane("loop: " + loop + " | fps: 50 | duration: 200ms").hash(),
                lane("loop: " + loop + SET_BACK).hash());
    }

    /** The third frame's end and the game time that it adds, in ms, and its steps. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            unity;                                               60;  0;   1
            bevy;                                                60;  0;   1
            cocos;                                               60;  0;   1
            phaser | engine: {smoothStep: false};                60;  0;   1
            # Nine frames of 20 ms and one of 0.
            phaser | engine: {target: 50};                       60;  18;  1
            pixi;                                                60;  0;   0
            libgdx;                                              60;  -80; 1
            love;                                                60;  -80; 1
            browser;                                             60;  -80; 1
            monogame | engine: {IsFixedTimeStep: false};         60;  -80; 1
            # These wait until the clock reads 40 again, or one step more.
            mainloop-js | engine: {simulationTimestep: 20ms};    140; 0;   0
            monogame | engine: {TargetElapsedTime: 20ms};        160; 20;  1
            pygame | engine: {tick: 50};                         160; 20;  1
            # A reading before the start makes Cocos's pacer start again, from the next refresh.
            cocos | engine: {webPacer: true, frameRate: 50};     80;  0;   1
            """)
    void eachEngineTreatsTheNegativeDifferenceInItsOwnWay(String keys, double end, double added, int steps) {
        Recording lane = onWallClock(keys);
        assertEquals(end, lane.timing().end(3) * 1000, 1e-6);
        assertEquals(added, (lane.gameTime(3) - lane.gameTime(2)) * 1000, 1e-4);
        assertEquals(steps, lane.timing().steps(3));
        assertFalse(lane.timing().isHeldByClock());
    }

    /** The clock reads 20, 40, 60, 80, then 40, 60, 80 and 100 ms, which is the first new slot. */
    @Test
    void cocosPacerWaitsForTheNextSlot() {
        Recording lane = lane("loop: cocos | engine: {webPacer: true, frameRate: 50} | fps: 50 | duration: 160ms"
                + " | clock: wall | clockJumps: [{at: 90ms, by: -60ms}]");
        assertEquals(5, lane.frames());
        assertEquals(0.08, lane.timing().length(5), 1e-9);
        assertEquals(0.02, lane.timing().dt(5), 1e-9);
    }

    @Test
    void aPygameScriptsOwnCapSleepsToo() {
        var pygame = new Pygame();
        Loop loop = pygame.capped(pygame.create(LoopSettings.defaults(pygame, Callback.UPDATE)), 50);
        assertEquals(
                List.of(false, true, true, false),
                Stream.of(0.02, -0.08, 0.01, 0.02).map(loop::skips).toList());
    }

    @Test
    void pygamesUnsignedDifferenceWraps() {
        assertEquals(1.8446744073709552e16, onWallClock("pygame").timing().dt(3), 4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"unreal", "godot"})
    void someEnginesDoNotRecover(String loop) {
        Recording lane = onWallClock(loop);
        assertEquals(2, lane.frames());
        assertTrue(lane.timing().isHeldByClock());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            unreal;      -600ms; clock set back: crashes
            godot;       -600ms; clock set back: overflows
            mainloop-js; -1h;    clock set back: waits
            mainloop-js; -600ms; stands still for 600 ms
            love;        -600ms; runs backwards
            bevy;        -600ms; no leap
            """)
    void theLaneSaysWhatHappened(String loop, String by, String words) {
        Run run = Run.of(Yaml.experiment("scene: run | fps: 50 | duration: 2s | clock: wall | loop: " + loop
                + " | clockJumps: [{at: 0.51s, by: " + by + "}]"));
        Text finding = new Findings(run, Progress.NONE)
                .at(0, run.lanes().get(0).frames(), false)
                .orElseThrow()
                .words();
        assertTrue(finding.in(Lang.EN).startsWith(words), finding.in(Lang.EN));
    }
}
