package dtlab.core.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.loop.engine.Engine;
import dtlab.core.loop.engine.EngineOption;
import dtlab.core.scene.world.Scenes;
import dtlab.core.time.Schedule;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedTimesTest {
    @ParameterizedTest
    @CsvSource({
        "step, 20ms, 30, 0.03", "step, 20ms, ３０, 0.03", "step, 20ms, 2.5, 0.0025", "step, 20ms, 1/50, 0.02",
                "step, 20ms, 2s, 2",
        "step, 1/15, 30, 0.03", "step, 1/15, 0.05, 0.05", "clamp, off, 100, 0.1", "clamp, 2s, 8, 8",
                "stepCost, 0, 4, 0.004",
        "uptime, 0, 30, 30", "uptime, 1h, 3, 10800", "uptime, 3d, 0.5, 43200", "designFps, 60, 30, 30"
    })
    void aBareNumberTakesTheUnitShown(String name, String shown, String typed, double value) {
        Key<?> key = SettingFields.named(name).key();
        Object read = SettingText.parse(key, TypedTimes.of(key, typed, shown), Settings.NONE, Scenes.FREE)
                .get(key);
        assertEquals(value, read instanceof Schedule schedule ? (Object) schedule.at(0) : read);
    }

    @Test
    void soDoDurationsEnginesSettingsAndSweeps() {
        assertEquals("300ms", TypedTimes.ofDuration("300", "800ms"));
        EngineOption tick = ((Engine) Loops.named("unity"))
                .options().stream()
                        .filter(option -> option.name().equals("fixedDeltaTime"))
                        .findFirst()
                        .orElseThrow();
        assertEquals(0.03, SettingText.option(tick, TypedTimes.of(tick, "30", "20ms")));
        assertEquals(
                List.of("30ms", "off"), TypedTimes.ofSweep("clamp", List.of("30", "off"), List.of("1/15", "20ms")));
        assertEquals(List.of("30"), TypedTimes.ofSweep("fps", List.of("30"), List.of("60")));
    }
}
