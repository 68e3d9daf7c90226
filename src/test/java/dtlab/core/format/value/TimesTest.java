package dtlab.core.format.value;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.SettingText;
import dtlab.core.scene.world.Scenes;
import dtlab.core.text.InputError;
import dtlab.core.time.FrameList;
import dtlab.core.time.Pacing;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimesTest {
    @ParameterizedTest
    @CsvSource({
        "250ms, 0.25",
        "16.7 MS, 0.0167",
        "1/4, 0.25",
        "1 / 4 s, 0.25",
        "1000/4ms, 0.25",
        "２５０ｍｓ, 0.25",
        "500µs, 0.0005",
        "1.5min, 90",
        "−1h, -3600",
        "3d, 259200",
        "1e-3, 0.001",
        "8秒, 8",
        ".5, 0.5"
    })
    void reads(String typed, double seconds) {
        assertEquals(seconds, Times.parse(typed));
    }

    @Test
    void showsTheShortestNaturalForm() {
        assertEquals(
                List.of("0", "16.7ms", "1/60", "1/144", "2/3", "1.5s", "-1h", "3d"),
                Stream.of(0.0, 0.0167, 1 / 60.0, 1 / 144.0, 2 / 3.0, 1.5, -3600.0, 259200.0)
                        .map(Times::show)
                        .toList());
    }

    @Test
    void aTypedPacingIsARateOrAListOfTimes() {
        assertEquals(Pacing.Rate.of(30), pacing("30 fps"));
        assertEquals(new FrameList(0.026), pacing("26ms"));
        assertEquals(new FrameList(0.01, 0.02), pacing("10ms, 1/50"));
        assertThrows(InputError.class, () -> pacing("59,94"));
        assertThrows(InputError.class, () -> pacing(""));
    }

    private static Pacing pacing(String typed) {
        return SettingText.parse(Keys.PACING, typed, Settings.NONE, Scenes.DEFAULT)
                .get(Keys.PACING);
    }
}
