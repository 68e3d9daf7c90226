package dtlab.core.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    private static final List<String> NAMES = List.of("fps", "frames", "clamp", "timeScale", "dt-scaled");

    @ParameterizedTest
    @CsvSource({"FPS, fps", "time_scale, timeScale", "Dt Scaled, dt-scaled"})
    void caseAndSeparatorsDoNotMatter(String written, String meant) {
        assertEquals(meant, Names.pick(written, NAMES, "noun.loop"));
    }

    @ParameterizedTest
    @CsvSource({
        "fsp, fps",
        "frame, frames",
        "calmp, clamp",
        "timescael, timeScale",
        "clampSeconds, clamp",
        "my/frames, frames"
    })
    void aSlipSuggestsTheNearestName(String written, String meant) {
        assertEquals(Optional.of(meant), Names.nearest(written, NAMES));
    }

    @ParameterizedTest
    @CsvSource({"gravity", "q", "Input.GetKeyDown", "fly", "''"})
    void aNameThatIsFarFromAllGetsNoSuggestion(String written) {
        assertEquals(Optional.empty(), Names.nearest(written, NAMES));
        assertEquals(
                "unknown key \"" + written + "\". Allowed: fps, frames, clamp, timeScale, dt-scaled",
                Names.unknown("key", written, NAMES).in(Lang.EN));
    }

    @Test
    void anUnknownNameIsQuotedAsTextWithTheChoices() {
        InputError error = assertThrows(InputError.class, () -> Names.pick("{0}\nx", NAMES, "noun.loop"));
        for (Lang lang : Lang.values()) {
            String text = error.atLine(3).inFile("a.yaml").in(lang);
            assertTrue(
                    text.startsWith("a.yaml:3: ") && text.contains("{0} x") && text.contains("fps, frames, clamp"),
                    text);
        }
    }

    @Test
    void aLongValueIsCutBetweenCharacters() {
        assertEquals("a".repeat(60) + "…", Names.quote("a".repeat(61)));
        assertEquals("a".repeat(59) + "…", Names.quote("a".repeat(59) + "🎮🎮"));
    }

    @Test
    void aLanguageMayHaveARegion() {
        assertEquals(Lang.ZH, Lang.parse("ZH_cn"));
        assertThrows(InputError.class, () -> Lang.parse("fr"));
    }
}
