package dtlab.core.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.run.Yaml;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.loop.engine.Engine;
import dtlab.core.loop.engine.EngineOption;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import java.util.List;
import org.junit.jupiter.api.Test;

class EngineCodecTest {
    private static Experiment saved(Experiment experiment) {
        return ExperimentReader.parse(ExperimentWriter.yaml(experiment), "saved", null);
    }

    @Test
    void noTwoEnginesShareTheNameOfASetting() {
        List<String> names = Loops.ENGINES.stream()
                .flatMap(engine -> engine.options().stream())
                .map(option -> Names.fold(option.name()))
                .toList();
        assertEquals(names, names.stream().distinct().toList());
    }

    @Test
    void everySettingIsExplained() {
        Loops.ENGINES.stream()
                .flatMap(engine -> engine.options().stream())
                .forEach(option -> assertTrue(Message.exists("engine.option." + option.name()), option.name()));
    }

    @Test
    void everySettingIsSavedAtItsDefaultAndItsBounds() {
        for (Engine engine : Loops.ENGINES) {
            for (EngineOption option : engine.options()) {
                for (double value : new double[] {option.min(), option.defaultValue(), option.max()}) {
                    Experiment bare = Yaml.experiment("loop: " + engine.name());
                    Settings set = Settings.NONE.withEntry(Keys.ENGINE, option.name(), value);
                    for (Experiment experiment :
                            List.of(bare.withTop(set.over(bare.top())), bare.withLane(0, lane -> lane.withOwn(set)))) {
                        assertEquals(experiment, saved(experiment), option.name());
                    }
                }
            }
        }
    }

    @Test
    void anOverrideIsSavedUnderTheEnginesSpelling() {
        Experiment experiment = Overrides.apply(
                Yaml.experiment("loop: godot | engine: {DeltaSmoothing: off}"),
                List.of("engine.physics-ticks-per-second=120", "callback=Fixed"),
                "--set",
                warning -> fail(warning.toString()));
        String yaml = ExperimentWriter.yaml(experiment);
        assertTrue(
                yaml.contains("callback: fixed\nengine: {physics_ticks_per_second: 120, delta_smoothing: false}\n"),
                yaml);
        assertEquals(experiment, saved(experiment));
    }

    @Test
    void aLaneThatChangedItsEngineStillSavesAFileThatOpens() {
        Experiment changed = Yaml.experiment("lanes: [{id: a, loop: cocos, engine: {maxSubSteps: 4}}]")
                .withLane(0, lane -> lane.withOwn(lane.own().with(Keys.LOOP, Loops.named("bevy"))));
        assertEquals(Yaml.experiment("lanes: [{id: a, loop: bevy}]"), saved(changed));
    }
}
