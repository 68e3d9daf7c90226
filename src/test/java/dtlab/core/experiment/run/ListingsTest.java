package dtlab.core.experiment.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.scene.Slot;
import dtlab.core.scene.integrator.Integrators;
import dtlab.core.scene.world.Scenes;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.InputError;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListingsTest {
    static Stream<Arguments> lanes() {
        return Scenes.ALL.stream()
                .flatMap(scene -> Integrators.ALL.stream()
                        .flatMap(integrator -> Stream.concat(
                                        Loops.ALL.stream().map(LoopKind::name),
                                        Stream.of(
                                                "step-factor | scales: position",
                                                "unity | callback: fixed",
                                                "godot | callback: fixed | timeScale: 0.5",
                                                "cocos | callback: fixed",
                                                "bevy | callback: fixed",
                                                "phaser | callback: fixed",
                                                "monogame | engine: {IsFixedTimeStep: false}"))
                                .map(loop -> Arguments.of("scene: " + scene.name() + " | integrator: "
                                        + integrator.name() + " | loop: " + loop))));
    }

    private static void assertListingGivesThePositions(Experiment experiment, int index) {
        Recording builtIn = Run.of(experiment).lanes().get(index);
        Rule rule = Rule.parse(String.join("\n", builtIn.setup().listing()));
        Recording ruled = Run.of(experiment.withLane(
                        index, lane -> lane.withOwn(lane.own().with(Keys.RULE, rule))))
                .lanes()
                .get(index);
        for (int frame = 0; frame <= builtIn.frames(); frame++) {
            for (int slot = Slot.X; slot <= Slot.Y; slot++) {
                double expected = builtIn.block(slot, frame);
                assertEquals(expected, ruled.block(slot, frame), 1e-6 * (1 + Math.abs(expected)), rule.source());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("lanes")
    void aListingRunAsARuleGivesItsLanesPositions(String keys) {
        assertListingGivesThePositions(
                Yaml.experiment(keys + " | fps: 37 | duration: 2s | inputs: [{at: 0, key: right, for: 2s}, "
                        + "{at: 0.3, key: jump, for: 1s}, {at: 0.2, key: up, for: 1s}]"),
                0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dash-held", "dash-impulse", "five-ways", "tab-switch"})
    void soDoTheListingsWithSwitchesSet(String example) {
        Experiment experiment = Examples.load(example);
        IntStream.range(0, experiment.lanes().size())
                .forEach(index -> assertListingGivesThePositions(experiment, index));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        unity;                   Update;                  x += 260 * Time.deltaTime
        unity | callback: fixed; FixedUpdate;             x += 260 * Time.fixedDeltaTime
        godot;                   _process(delta);         x += 260 * delta
        godot | callback: fixed; _physics_process(delta); x += 260 * delta
        cocos;                   update(dt);              x += 260 * dt
        bevy;                    Update;                  x += 260 * time.delta_secs()
        phaser;                  update(time, delta);     x += 260 * dt  // dt = delta / 1000
        monogame;                Update;                  x += 260 * ElapsedGameTime.TotalSeconds
        mainloop-js;             update(delta);           x += 260 * dt  // dt = delta / 1000
        libgdx;                  render();                x += 260 * Gdx.graphics.getDeltaTime()
        pygame;                  clock.tick();            x += 260 * dt  // dt = clock.tick() / 1000
        love;                    love.update(dt);         x += 260 * dt
        browser;                 frame(now);              x += 260 * dt  // dt = (now - last) / 1000
        """)
    void anEngineLaneSpeaksItsEnginesWords(String loop, String callback, String line) {
        LaneSetup setup = Yaml.experiment("loop: " + loop).setup(0);
        assertEquals(List.of(line), setup.listing());
        assertEquals(callback, setup.engine().orElseThrow().hook().name());
    }

    @Test
    void aRuleOfSeveralLinesIsSavedAsABlockAndAnErrorNamesItsLineInTheFile() {
        Experiment bug = Examples.load("tunnelling");
        assertTrue(ExperimentWriter.yaml(bug).contains("    rule: |\n      start { vx = 900 }\n"));
        assertEquals(bug, ExperimentReader.parse(ExperimentWriter.yaml(bug), "saved", null));
        assertEquals(
                4,
                assertThrows(
                                InputError.class,
                                () -> ExperimentReader.parse("scene: free\nrule: |\n  x = 1\n  y = z\n", "bad", null))
                        .line());
    }
}
