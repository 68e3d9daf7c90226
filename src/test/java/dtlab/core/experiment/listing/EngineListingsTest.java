package dtlab.core.experiment.listing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.run.FrameTiming;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.run.Yaml;
import dtlab.core.loop.Accumulator;
import dtlab.core.scene.Slot;
import dtlab.core.scene.integrator.Integrators;
import dtlab.core.script.play.Playthrough;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Situation;
import dtlab.core.script.play.Variable;
import dtlab.core.script.vm.Siblings;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class EngineListingsTest {
    private static final Pattern TICK =
            Pattern.compile("Time.fixedDeltaTime = (1f / )?([\\d.]+)|(ticks_per_second = )(\\d+)");

    static Stream<String> lanes() {
        List<String> loops = List.of(
                "per-frame",
                "dt-scaled",
                "dt-scaled | clamp: 0.05 | timeScale: 1.5",
                "step-factor",
                "step-factor | scales: position",
                "fixed-step",
                "fixed-step | step: 1/47",
                "fixed-step | step: 0.0171 | maxSteps: 2",
                "semi-fixed",
                "unity",
                "unity | callback: fixed | engine: {fixedDeltaTime: 0.0171}",
                "godot",
                "godot | callback: fixed",
                "cocos",
                "browser",
                "pygame",
                "love");
        return Stream.of("run", "jump", "single-jump", "wall", "spring", "orbit", "bounce")
                .flatMap(scene -> Integrators.ALL.stream()
                        .flatMap(integrator -> loops.stream()
                                .map(loop -> "scene: " + scene + " | integrator: " + integrator.name() + " | loop: "
                                        + loop)));
    }

    /** The size of the physics tick that a script sets, or else its engine's. */
    private static double tick(EngineListings.Listing listing) {
        Matcher set = TICK.matcher(listing.source());
        if (!set.find()) {
            return listing.engine().tickSeconds();
        }
        double number = Double.parseDouble(set.group(set.group(3) == null ? 2 : 4));
        return set.group(1) == null && set.group(3) == null ? number : 1 / number;
    }

    /** The script gets the lane's frames. Only under an engine's own loop is it also told the lane's dt and ticks. */
    private static void assertGivesTheLanesPositions(Recording lane, EngineListings.Listing listing) {
        var play = new Playthrough(
                new ScriptFile(listing.source(), listing.language(), listing.engine(), Siblings.NONE), Situation.PLAIN);
        FrameTiming timing = lane.timing();
        boolean isEngines = lane.setup().engine().isPresent();
        double tick = tick(listing);
        var owed = new Accumulator();
        Map<String, Variable> variables = Map.of();
        for (int frame = 1; frame <= lane.frames(); frame++) {
            double raw = timing.rawDt(frame);
            owed.add(raw);
            long ticks = owed.wholeSteps(tick);
            owed.take(ticks, tick);
            play.frame(
                    raw, isEngines ? timing.dt(frame) : raw, isEngines ? timing.steps(frame) : ticks, tick, List.of());
            variables = frame == 1 ? play.variables() : variables;
            for (int slot = Slot.X; slot <= Slot.Y; slot++) {
                double expected = lane.block(slot, frame);
                assertEquals(
                        expected,
                        variables.get(Slot.BLOCK.get(slot)).read(play.run()),
                        1e-6 * (1 + Math.abs(expected)),
                        "frame " + frame + " of\n" + listing.source());
            }
        }
    }

    /** Frames are whole milliseconds, as pygame's clock needs, and the one at 740 ms ends just as a fixed step does. */
    @ParameterizedTest
    @MethodSource("lanes")
    void eachScriptGivesItsLanesPositions(String keys) {
        Recording lane = Run.of(
                        Yaml.experiment(keys + " | fps: 1000/37 | duration: 1.8s | stalls: [{at: 0.5, for: 74ms}]"))
                .lanes()
                .get(0);
        List<EngineListings.Listing> listings = EngineListings.of(lane.setup());
        assertEquals(lane.setup().engine().isPresent() ? 1 : 6, listings.size());
        listings.forEach(listing -> assertGivesTheLanesPositions(lane, listing));
    }

    /** Steps of 100 px: one ends just on the wall's face, and the next is past it. */
    @Test
    void aScriptTunnelsWhereItsLaneDoes() {
        Recording lane = Run.of(Yaml.experiment("scene: wall | params: {speed: 2500} | fps: 25 | duration: 0.4s"))
                .lanes()
                .get(0);
        assertEquals(1000, lane.block(Slot.X, 10), 1e-6);
        List<EngineListings.Listing> listings = EngineListings.of(lane.setup());
        assertFalse(listings.isEmpty());
        listings.forEach(listing -> assertGivesTheLanesPositions(lane, listing));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            stalls: [{at: 1, for: 0.2}];                    unity cocos browser pygame love
            stalls: [{at: 1, for: 8}];                      browser pygame love
            stalls: [{at: 1, for: 8}] | clamp: 0.1;         unity godot browser pygame love
            loop: godot;                                       godot
            loop: unity | engine: {maximumDeltaTime: 0.1};     ''
            loop: cocos | callback: fixed;                     ''
            loop: bevy;                                        ''
            loop: compensator;                                 ''
            scene: dash;                                       ''
            rule: x += 1;                                      ''
            """)
    void offersOnlyTheEnginesThatWouldDoTheSame(String keys, String engines) {
        assertEquals(
                engines,
                EngineListings.of(Yaml.experiment(keys).setup(0)).stream()
                        .map(listing -> listing.engine().name())
                        .collect(Collectors.joining(" ")));
    }

    @Test
    void aFixedStepGoesInThePhysicsTickWithTheScenesValuesAsFields() {
        LaneSetup setup = Yaml.experiment(
                        "scene: jump | loop: fixed-step | step: 1/50 | params: {speed: 100, jumpVelocity: 300, gravity: -900}")
                .setup(0);
        assertEquals("""
                extends Node2D

                @export var gravity := -900.0
                @export var jump_velocity := 300.0
                @export var speed := 100.0
                var x := 0.0
                var y := 0.0
                var vy := 300.0

                func _ready() -> void:
                \tEngine.physics_ticks_per_second = 50

                func _physics_process(delta: float) -> void:
                \tx += speed * delta
                \tvy += gravity * delta
                \ty += vy * delta
                \tif y <= 0.000001 and vy < 0:
                \t\ty = 0
                \t\tvy = jump_velocity
                \tposition = Vector2(x, -y)
                """, EngineListings.of(setup).get(1).source());
    }
}
