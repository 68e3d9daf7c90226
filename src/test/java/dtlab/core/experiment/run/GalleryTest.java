package dtlab.core.experiment.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.Examples;
import dtlab.core.script.rule.Rule;
import dtlab.core.time.Pacing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

class GalleryTest {
    private static final Path REPORTS = Path.of("../shared/reports.json");

    private static double value(Experiment example, String lane, double fps) {
        Recording recording =
                Run.of(example.with(Keys.PACING, Pacing.Rate.of(fps))).lane(lane);
        return recording.metrics().get(recording.setup().watched());
    }

    @Test
    void valuesThatCanBeWorkedByHand() {
        assertEquals(500 * (1 - Math.pow(0.97, 144)), value(Examples.load("lerp-constant"), "broken", 144), 1e-9);
        assertEquals(500 * (1 - Math.pow(0.97, 60)), value(Examples.load("lerp-constant"), "fixed", 144), 1e-9);
        assertEquals(12_000 * 2 / 144.0, value(Examples.load("dt-twice"), "broken", 144), 1e-9);
        assertEquals(-900, value(Examples.load("gravity-without-dt"), "fixed", 30), 1e-9);
    }

    @Test
    void everyReportedBugReproduces() throws IOException {
        assumeTrue(Files.exists(REPORTS), "the reports are not here");
        List<?> reports = (List<?>) new Load(LoadSettings.builder().build()).loadFromString(Files.readString(REPORTS));
        assertEquals(14, reports.size());
        for (Object entry : reports) {
            Map<?, ?> report = (Map<?, ?>) entry;
            Experiment example = Examples.load((String) report.get("id"));
            assertEquals(report.get("url"), example.presentation().link());
            for (String lane : List.of("broken", "fixed")) {
                Experiment asReported = example.withLanes(List.of(Lane.of(
                        lane,
                        Settings.NONE.with(
                                Keys.RULE, Rule.parse("start { " + report.get("start") + " }\n" + report.get(lane))))));
                ((Map<?, ?>) report.get(lane + "_values")).forEach((fps, expected) -> {
                    for (Experiment experiment : List.of(example, asReported)) {
                        assertEquals(
                                ((Number) expected).doubleValue(),
                                value(experiment, lane, Double.parseDouble((String) fps)),
                                1e-6,
                                report.get("id") + " " + lane + " " + fps);
                    }
                });
            }
        }
    }
}
