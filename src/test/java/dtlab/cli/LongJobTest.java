package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.cost.LongJobs;
import dtlab.core.experiment.sweep.Sweep;
import dtlab.core.format.SweepVariants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LongJobTest {
    @TempDir
    Path folder;

    private String file(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private static void assertRefused(String estimate, String... command) {
        Outcome outcome = Outcome.of(
                Stream.concat(Stream.of(command), Stream.of("--max-work=1min")).toArray(String[]::new));
        assertEquals(2, outcome.status(), outcome.err());
        assertEquals("", outcome.out());
        assertTrue(outcome.err().matches("(?s).*would take about " + estimate + ", and --max-work.*"), outcome.err());
    }

    @Test
    void aLongJobSaysSoAndStillFinishes() throws IOException {
        Outcome outcome = Outcome.of("run", file("slow.yaml", LongJobs.SEEMS_HEAVY), "--format=json");
        assertEquals(0, outcome.status());
        assertEquals("2000000", outcome.json("/lanes/0/steps"));
        assertTrue(outcome.err().contains("this will take about 3 min"), outcome.err());
        assertEquals("", Outcome.of("run", "five-ways", "--max-work=1s").err());
        assertTrue(Outcome.of("run", "five-ways", "--max-work=soon").err().contains("allowed: a time"));
    }

    @Test
    void runsSweepsAndExportsCanBeBounded() throws IOException {
        String heavy = file("heavy.yaml", LongJobs.HEAVY);
        String out = folder.resolve("out").toString();
        assertRefused("35 min", "run", heavy);
        assertRefused("25 days", "sweep", heavy, "--vary=seed=1..1000");
        assertRefused("35 min", "render", heavy, "-o", out + ".svg");
        // 5 s of each of 1000 runs are 50 million steps.
        assertRefused("80 min", "render", heavy, "-o", out + ".svg", "--set=duration=5", "--vary=seed=1..1000");
        // 216,000 frames of 3840 x 2160 pixels at 5 ns, and five lanes at 0.3 ms.
        assertRefused("2.6 h", "render", "five-ways", "-o", out + ".mp4", "--width=3840", "--set=duration=1h");
        assertFalse(Files.exists(Path.of(out + ".svg")));
    }

    @Test
    void aCheckCostsAllItsFiles() throws IOException {
        for (int i = 0; i < 3; i++) {
            file("rules/" + i + ".txt", LongJobs.RULE);
        }
        // 3 files of 1270 frames in each of 3600 s.
        assertRefused("20 min", "check", folder.resolve("rules").toString(), "--duration=1h", "--watch=x");
    }

    @Test
    void aLessonCostsAllItsExperiments() throws IOException {
        file("lesson/a.yaml", LongJobs.HEAVY);
        file("lesson/b.yaml", LongJobs.HEAVY);
        String page = file(
                "lesson/en.md",
                "# Two\n\n## A\n\n[Run](a.yaml)\n\n## B\n\n[Run](b.yaml)\n\n## Again\n\n[Run](a.yaml)\n");
        assertRefused("65 min", "verify", page);
        assertRefused(
                "65 min", "handout", page, "-o", folder.resolve("out.html").toString());
    }

    @Test
    void aSweepOfOneMetricKeepsNoOther() {
        Experiment experiment = LongJobs.parse(
                "{duration: 1, rule: 'a += 1; b += 2', sweep: {vary: fps, values: [10, 20], metric: a}}");
        SweepPlan plan = experiment.presentation().sweep();
        Sweep sweep = Sweep.ofOneMetric(plan, SweepVariants.of(experiment, plan, warning -> {}), Progress.NONE);
        assertArrayEquals(new double[] {10, 20}, sweep.values(0));
        assertFalse(sweep.points().get(1).lanes().get(0).metrics().containsKey("b"));
    }
}
