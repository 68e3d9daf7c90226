package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.io.document.ExperimentFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepCommandTest {
    @TempDir
    Path folder;

    private Outcome sweep(String yaml, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), yaml);
        return Outcome.of(Stream.concat(Stream.of("sweep", file.toString()), Stream.of(options))
                .toArray(String[]::new));
    }

    @Test
    void theApexFallsShortByHalfAStepOfTheJumpVelocity() throws IOException {
        // 144 - 360 / fps
        Outcome outcome = sweep("scene: jump", "--vary", "fps=10,30..60:30", "--format", "json");
        assertEquals("30", outcome.json("/runs/1/value"));
        double[] apexes = {108, 132, 138};
        for (int i = 0; i < apexes.length; i++) {
            assertEquals(apexes[i], Double.parseDouble(outcome.json("/runs/" + i + "/lanes/0/metrics/apex")), 1e-9);
        }
    }

    @Test
    void timesAreInSecondsAndOffStaysAWord() throws IOException {
        Outcome outcome =
                sweep("{scene: run, fps: 2, duration: 1s}", "--vary", "clamp=1/8,250ms,off", "--format", "csv");
        assertEquals(
                List.of(
                        "value,lane,frames,steps,gameTime,x",
                        "0.125,lane1,2,2,0.25,65",
                        "0.25,lane1,2,2,0.5,130",
                        "off,lane1,2,2,1,260"),
                outcome.out().lines().toList());
    }

    @Test
    void theFilesOwnLogSweepPrintsOrders() throws IOException {
        // Frames in 4 s are 4 / step size.
        Outcome outcome = sweep("sweep: {vary: FPS, values: [10, 20, 40], metric: frames, axes: log}");
        assertTrue(outcome.out().endsWith("lane1  -1.00\n"), outcome.out() + outcome.err());
    }

    @Test
    void aKeyThatNoLaneFollowsGetsOneWarning() throws IOException {
        Outcome outcome = sweep("lanes: [{id: a, fps: 30}]", "--vary", "fps=10..20");
        assertEquals(0, outcome.status());
        assertEquals(
                1,
                outcome.err()
                        .lines()
                        .filter(line -> line.contains("no lane follows fps"))
                        .count());
    }

    @Test
    void badSweepsAreRefusedByName() throws IOException {
        Map<String, String> causes = Map.of(
                "fps=1..1e9",
                "limit is 1000",
                "fps=60..30",
                "low..high",
                "fps=1..5:0",
                "low..high",
                "fps=30,0",
                "from 1 to 1000",
                "fsp=30",
                "\"fps\"",
                "fps=",
                "no values",
                "fps",
                "key=value");
        for (Map.Entry<String, String> cause : causes.entrySet()) {
            Outcome outcome = sweep("scene: run", "--vary", cause.getKey());
            assertEquals(2, outcome.status());
            assertEquals("", outcome.out());
            assertTrue(outcome.err().contains(cause.getValue()), outcome.err());
        }
        assertTrue(sweep("scene: jump", "--vary", "fps=30", "--metric", "apx")
                .err()
                .contains("\"apex\""));
        assertTrue(sweep("scene: run\nsweep: {vary: fps, values: 0..9}").err().contains("a.yaml:2:"));
    }

    @Test
    void plotsAndSweepsSurviveSaving() throws IOException {
        Path file = Files.writeString(
                folder.resolve("b.yaml"),
                "plots: [Y, game time]\nsweep: {vary: clamp, values: [1/15, '10ms..50ms:10ms', off], metric: x, axes: log}");
        Experiment first = ExperimentFiles.read(file);
        assertEquals(List.of("y", "game-time"), first.presentation().plots());
        ExperimentFiles.write(first, file);
        assertEquals(first.presentation(), ExperimentFiles.read(file).presentation());
        assertEquals(
                List.of("1/15", "10ms..50ms:10ms", "off"),
                first.presentation().sweep().values());
    }
}
