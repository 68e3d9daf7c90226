package dtlab.core.experiment.settings;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.run.Yaml;
import dtlab.core.format.SweepVariants;
import dtlab.core.time.FrameList;
import java.lang.reflect.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeysTest {
    private static final List<String> EVERYWHERE = List.of(
            "loop",
            "fps",
            "stalls",
            "jitter",
            "seed",
            "stepCost",
            "clock",
            "uptime",
            "bugs",
            "params",
            "rule",
            "script");

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            loop: per-frame                          @ integrator designFps
            loop: dt-scaled                          @ integrator clamp timeScale
            loop: step-factor                        @ integrator clamp timeScale designFps scales clockJumps
            loop: step-factor | rule: x += 1         @ clamp timeScale designFps clockJumps
            loop: fixed-step | scene: dash           @ integrator clamp timeScale step maxSteps display input
            loop: semi-fixed                         @ integrator clamp timeScale step
            loop: compensator                        @ integrator timeScale step maxSteps
            loop: unity                              @ callback engine integrator timeScale
            loop: unity | callback: fixed            @ callback engine integrator timeScale display
            loop: phaser                             @ callback engine integrator
            loop: phaser | callback: fixed           @ callback engine integrator timeScale
            scene: free | rule: x += 1               @ clamp timeScale designFps watch
            """)
    void aSettingAppliesOnlyWhereItMakesADifference(String lane, String expected) {
        LaneSetup setup = Yaml.experiment(lane).setup(0);
        List<String> applying =
                Keys.ALL.stream().filter(setup::reads).map(Key::name).toList();
        assertTrue(applying.containsAll(EVERYWHERE));
        assertEquals(
                List.of(expected.split(" ")),
                applying.stream().filter(name -> !EVERYWHERE.contains(name)).toList());
    }

    @Test
    void everyDeclaredKeyIsListed() throws IllegalAccessException {
        var declared = new HashSet<Object>();
        for (Field field : Keys.class.getFields()) {
            if (field.getType() == Key.class) {
                declared.add(field.get(null));
            }
        }
        assertEquals(declared, Set.copyOf(Keys.ALL));
    }

    @Test
    void aSweepKnowsFromTheKeyThatItsValuesAreTimes() {
        assertEquals(
                Set.of("duration", "frames", "clamp", "step", "stepCost", "uptime"),
                Stream.concat(
                                Stream.of("duration", "frames", "scene", "params.speed"),
                                Keys.ALL.stream().map(Key::name))
                        .filter(name ->
                                SweepVariants.variesTime(new SweepPlan(name, List.of(), "", SweepPlan.Axes.LINEAR)))
                        .collect(Collectors.toSet()));
    }

    @Test
    void measuredFramesReplaceAllThatShapesFrames() {
        var frames = new FrameList(0.01);
        Experiment shaped =
                Yaml.experiment("fps: 30 | jitter: 0.1 | stepCost: 1ms | seed: 3 | stalls: [{at: 1s, for: 1s}]");
        assertEquals(
                Settings.NONE.with(Keys.SEED, 3L).with(Keys.PACING, frames),
                shaped.pacedBy(frames).top());
    }
}
