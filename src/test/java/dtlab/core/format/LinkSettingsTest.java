package dtlab.core.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.text.InputError;
import dtlab.core.text.Text;
import java.util.List;
import org.junit.jupiter.api.Test;

class LinkSettingsTest {
    private static final Experiment PUBLISHED = ExperimentReader.parse("""
            scene: jump
            view: area
            fps: 15
            clamp: 50ms
            stalls: [{at: 1s, for: 250ms}]
            params: {speed: 120}
            lanes: [{id: a}, {id: b, stalls: [{at: 2s, for: 1s}]}]
            """, "", null);

    private static Experiment with(List<String> assignments) {
        return Overrides.applyWithoutFiles(PUBLISHED, assignments, "#");
    }

    private static String link(Experiment changed) {
        return LinkSettings.write(LinkSettings.changes(PUBLISHED, changed));
    }

    @Test
    void writesOnlyWhatChangedAsAPersonWould() {
        assertEquals("", link(with(List.of("fps=15"))));
        assertEquals("fps=30&clamp=1/15", link(with(List.of("clamp=1/15", "fps=30"))));
        assertEquals("view=stage&params.speed=180", link(with(List.of("params.speed=180", "view=stage"))));
    }

    @Test
    void aLinkGivesBackTheExperimentThatItWasMadeFrom() {
        for (String assignment : List.of(
                "title=a & b = 100% </script> 中文",
                "title={en: \"{one}\", zh: \"{one}\"}",
                "hint={en: one, zh: 一}",
                "rule=x += 2 * dt // 50%\ny = x % 3",
                "frames=[16ms, 33ms]",
                "duration=2.5",
                "scene=orbit",
                "layout=overlay",
                "timeScale=[{at: 1s, value: 0.5}]",
                "lanes=[{id: a, label: \"x, y\"}, {id: b, stalls: [{at: 1s, for: 2s}]}]")) {
            Experiment changed = with(List.of(assignment));
            assertEquals(changed, with(LinkSettings.parse("#" + link(changed))), assignment);
        }
    }

    @Test
    void aSettingThatWasRemovedIsSetToItsDefault() {
        Experiment bare = PUBLISHED.withTop(PUBLISHED.top().without(Keys.CLAMP).without(Keys.STALLS));
        Experiment read = with(LinkSettings.parse(link(bare)));
        assertEquals(List.of(), read.top().get(Keys.STALLS));
        assertEquals(Double.POSITIVE_INFINITY, read.top().get(Keys.CLAMP).at(0));
    }

    @Test
    void readsEscapesAndLeavesWhatIsNone() {
        assertEquals(List.of("a=1 + 2", "b=%zz%4", "c=中&"), LinkSettings.parse("#a=1%20+%202&&b=%zz%4&c=%E4%b8%AD%26"));
    }

    @Test
    void neitherReadsNorWritesAnOverlongLink() {
        String title = "title=" + "x".repeat(16_000);
        assertTrue(assertThrows(InputError.class, () -> LinkSettings.parse(title))
                .getMessage()
                .contains("16000"));
        assertThrows(InputError.class, () -> LinkSettings.parse("fps=30&".repeat(65)));
        assertEquals(
                "", link(PUBLISHED.withPresentation(PUBLISHED.presentation().withTitle(Text.of(title)))));
    }
}
