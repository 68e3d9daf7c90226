package dtlab.core.experiment.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.ExperimentReader;
import dtlab.core.scene.Slot;
import dtlab.core.text.InputError;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScriptLaneTest {
    private static final String BOTH_CALLBACKS =
            "class Belt : MonoBehaviour { int ticks; float seconds; void FixedUpdate() { ticks++; } void Update() { seconds += Time.deltaTime; } }";

    /** With its keys and its variables given, nothing is left to be chosen. */
    private static Experiment experiment(String language, String source, String script, String settings) {
        return ExperimentReader.parse(
                "script: {language: " + language + ", source: '" + source + "', "
                        + (script.contains("keys:") ? "" : "keys: [], ") + script + "}\n" + settings,
                "test",
                null);
    }

    private static Recording lane(String language, String source, String script, String settings) {
        return Run.of(experiment(language, source, script, settings)).lanes().get(0);
    }

    private static double last(Recording lane, String name) {
        return lane.metrics().get(name);
    }

    @Test
    void bothCallbacksRunOnTheEnginesLoop() {
        Recording lane = lane("csharp", BOTH_CALLBACKS, "shows: [ticks, seconds]", "fps: 144\nduration: 2s");
        assertEquals("unity", lane.setup().loop().name());
        assertEquals(100, last(lane, "ticks"));
        assertEquals(2, last(lane, "seconds"), 1e-9);
        assertEquals(50, lane.variable("ticks", 144));
    }

    @Test
    void aStallIsCutAsTheEngineCutsIt() {
        // Ten frames of 0.1 s, of which one takes 2 s longer and is cut to 1/3 s.
        Recording lane = lane(
                "csharp",
                BOTH_CALLBACKS,
                "shows: [ticks, seconds]",
                "fps: 10\nduration: 3s\nstalls: [{at: 0.55s, for: 2s}]");
        assertEquals(0.9 + 0.3333333, last(lane, "seconds"), 1e-9);
        assertEquals(61, last(lane, "ticks"));
        assertEquals(3, lane.ghost(3)[lane.slotOf("seconds")], 1e-9);
    }

    @Test
    void unityCutsAFrameBeforeTheLanesOrTheScriptsTimeScale() {
        String frame = "frames: [800ms]\n";
        Recording byLane = lane("csharp", BOTH_CALLBACKS, "shows: [ticks, seconds]", frame + "timeScale: 0.5");
        String slowed = BOTH_CALLBACKS.replace("void Update", "void Start() { Time.timeScale = 0.5f; } void Update");
        for (Recording lane : List.of(byLane, lane("csharp", slowed, "shows: [ticks, seconds]", frame))) {
            assertEquals(1 / 6.0, last(lane, "seconds"), 1e-6);
            assertEquals(8, last(lane, "ticks"));
        }
    }

    @Test
    void theTimeScaleReachesTheLaneAndItsGhost() {
        Recording lane = lane("csharp", BOTH_CALLBACKS, "shows: [ticks]", "fps: 30\nduration: 2s\ntimeScale: 0.5");
        assertEquals(50, last(lane, "ticks"));
        assertEquals(50, lane.ghost(2)[Slot.WATCHED]);
    }

    @Test
    void theGhostIsTheSameScriptAtTheDesignRate() {
        Recording lane =
                lane("lua", "x = 0 function love.update() x = x + 3 end", "shows: [x]", "fps: 30\nduration: 1s");
        assertEquals(90, lane.block(Slot.X, 30));
        assertEquals(90, lane.block(Slot.VX, 30), 1e-6);
        assertEquals(180, lane.ghost(1)[Slot.X]);
    }

    @Test
    void aFixedLoopCallsTheScriptOnceAStep() {
        Recording lane = lane(
                "lua",
                "x = 0 function love.update() x = x + 3 end",
                "shows: [x]",
                "fps: 144\nduration: 1s\nloop: fixed-step\nstep: 1/50");
        assertEquals(150, last(lane, "x"));
    }

    @Test
    void aFrameCapHoldsBackOnlyAFasterMachine() {
        String source =
                "class Cap : MonoBehaviour { int n; void Start() { Application.targetFrameRate = 50; } void Update() { n++; } }";
        assertEquals(50, last(lane("csharp", source, "shows: [n]", "fps: 200\nduration: 1s"), "n"));
        assertEquals(20, last(lane("csharp", source, "shows: [n]", "fps: 20\nduration: 1s"), "n"));
    }

    @Test
    void monoGameStepsUnlessTheScriptSwitchesThatOff() {
        String source =
                "using Microsoft.Xna.Framework; class Pong : Game { int n, draws; Pong() { IsFixedTimeStep = true; } void Update(GameTime t) { n++; } void Draw(GameTime t) { draws++; } }";
        Recording fixed = lane("csharp", source, "engine: monogame, shows: [n, draws]", "fps: 20\nduration: 1s");
        // Its step is 0.0166667 s, so the 60th is just not due.
        assertEquals(59, last(fixed, "n"));
        assertEquals(20, last(fixed, "draws"));
        assertEquals(
                200,
                last(
                        lane(
                                "csharp",
                                source.replace("true", "false"),
                                "engine: monogame, shows: [n]",
                                "fps: 200\nduration: 1s"),
                        "n"));
    }

    @Test
    void keysAndFieldsReachTheScriptAndInputsReplaceItsKeys() {
        String source =
                "speed = 1 x = 0 function love.update(dt) if love.keyboard.isDown(\"right\") then x = x + speed * dt end end";
        String script = "shows: [x], fields: {speed: 10}, keys: [{key: ArrowRight, from: 0.5s, until: 1s}]";
        assertEquals(5, last(lane("lua", source, script, "fps: 20"), "x"), 1e-9);
        assertEquals(
                20, last(lane("lua", source, script, "fps: 20\ninputs: [{at: 1s, key: right, for: 2s}]"), "x"), 1e-9);
    }

    @Test
    void anAngleThatWrapsCountsItsWholeTurns() {
        Recording lane = lane(
                "lua",
                "angle = 0 function love.update() angle = (angle + 10) % 360 end",
                "shows: [angle]",
                "fps: 100\nduration: 1s");
        assertEquals(1000, lane.variable("angle", 100), 1e-9);
        assertEquals(280, last(lane, "angle"));
    }

    @Test
    void beingPutInPlaceByTheFirstFrameIsNoMotion() {
        Recording lane = lane("lua", "x = 0 n = 0 function love.update() n = n + 1 x = 400 + n end", "shows: [x]", "");
        assertEquals(400, lane.block(Slot.X, 0));
    }

    @Test
    void theHashFollowsTheVariables() {
        String source = "x = 0 function love.update() x = x + 3 end";
        assertEquals(
                lane("lua", source, "shows: [x]", "").hash(),
                lane("lua", source, "shows: [x]", "title: Again").hash());
        assertNotEquals(
                lane("lua", source, "shows: [x]", "").hash(),
                lane("lua", source.replace('3', '4'), "shows: [x]", "").hash());
    }

    @Test
    void aLaneStopsWhereItsVariableDiverges() {
        // 2 x 10^100, in the 100th frame, is past the largest number that a lane keeps.
        Recording lane = lane("lua", "x = 2 function love.update() x = x * 10 end", "shows: [x]", "fps: 100");
        assertEquals(1, lane.divergedAt().orElseThrow(), 1e-9);
    }

    @Test
    void aRunThatIsTooLongIsRefusedInWords() {
        Experiment hour =
                experiment("lua", "x = 0 function love.update() x = x + 1 end", "shows: [x]", "fps: 240\nduration: 1h");
        assertTrue(
                assertThrows(InputError.class, () -> Run.of(hour)).getMessage().contains("500000 frames"));
    }

    @Test
    void aScriptThatNeverEndsIsNamedWithItsLine() {
        Experiment endless = experiment(
                "lua",
                "x = 0 function love.update() while true do x = x + 1 end end",
                "name: spin.lua, shows: [x]",
                "");
        assertTrue(assertThrows(InputError.class, () -> Run.of(endless))
                .getMessage()
                .startsWith("spin.lua, line 1: "));
    }
}
