package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.format.value.SweepValues;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmbiguousInputTest {
    @TempDir
    Path folder;

    private Outcome run(String line) throws IOException {
        return Outcome.of(
                "run",
                Files.writeString(folder.resolve("a.yaml"), "scene: run\nduration: 12s\n" + line)
                        .toString(),
                "--format",
                "csv");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "frames: [4,2ms, 4,1ms] | 4.2ms",
                "frames: [4,20ms] | 4.20ms",
                "frames: [16ms,4,2ms,16ms] | 4.2ms",
                "frames: [1,5, 2,5] | 1.5",
                "frames: [0,016,0,017] | 0.016",
                "frames: [1,5s] | 1.5s",
                "frames: 4,2ms | 4.2ms",
                "timeScale: 0,5 | 0.5",
                "stalls: [{at: 0,5, for: 1s}] | 0.5",
                "stalls: [{at: 1s, for: 0,25s}] | 0.25s",
                "params: {speed: 180,5} | 180.5",
                "sweep: {vary: fps, values: [29,97, 59,94]} | 29.97"
            })
    void aDecimalCommaIsRefusedWithItsLineAndItsCure(String line, String cure) throws IOException {
        Outcome outcome = run(line);
        assertEquals(2, outcome.status());
        assertTrue(outcome.err().contains("a.yaml:3: ") && outcome.err().contains(" " + cure), outcome.err());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[1,2,3] | 1 2",
                "[1,2] | 1 2",
                "[1,2,3, 4] | 1 2",
                "[16ms,17ms, 18ms] | 0.016 0.017",
                "[1, 500ms] | 1 0.5",
                "[0.25,0.5, 1] | 0.25 0.5"
            })
    void aListWithNoSpacesStaysAList(String list, String firstTwo) throws IOException {
        assertEquals(
                firstTwo,
                run("frames: " + list)
                        .out()
                        .lines()
                        .skip(1)
                        .limit(2)
                        .map(row -> row.split(",", -1)[3])
                        .collect(Collectors.joining(" ")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--set | frames=[4,2ms] | 4.2ms",
                "--set | timeScale=0,5 | 0.5",
                "--vary | timeScale=0,5 | 0.5",
                "--vary | timeScale=0,25,0,5 | 0.25",
                "--vary | timeScale=0,5, 1, 2 | 0.5",
                "--vary | clamp=33,3ms,100ms | 33.3ms"
            })
    void anOptionRefusesADecimalCommaToo(String option, String value, String cure) {
        Outcome outcome = Outcome.of("sweep", "tab-switch", option, value);
        assertEquals(2, outcome.status());
        assertTrue(outcome.err().contains(" " + cure), outcome.err());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "30,60,144 | 3",
                "30,60, 144 | 3",
                "30,144 | 2",
                "0,1 | 2",
                "0,5ms,10ms | 3",
                "0,50ms | 2",
                "1,2,5s | 3",
                "1/15,100ms,off | 3",
                "0,0.5 | 2"
            })
    void aSweepKeepsItsValues(String typed, int count) {
        assertEquals(count, SweepValues.split(typed).size());
    }

    @Test
    void ofTwoVariedKeysTheLastCountsAndThatIsSaid() {
        Outcome outcome = Outcome.of("sweep", "tab-switch", "--vary", "fps=30,60", "--vary", "clamp=off");
        assertEquals(0, outcome.status());
        assertTrue(outcome.out().startsWith("clamp"), outcome.out());
        assertTrue(outcome.err().contains("only the last --vary counts"), outcome.err());
    }

    @Test
    void aVariableNamedAsAColumnGetsAColumnOfItsOwn() throws IOException {
        String file = Files.writeString(
                        folder.resolve("a.yaml"),
                        "scene: free\nduration: 1s\nrule: \"steps += 2; value = 7; fps2 = 1\"")
                .toString();
        List<String> rows = Outcome.of("sweep", file, "--vary", "fps=10", "--format", "csv")
                .out()
                .lines()
                .toList();
        assertEquals("value,lane,frames,steps,gameTime,x,y,vx,vy,metrics.steps,metrics.value,fps2", rows.get(0));
        assertTrue(rows.get(1).matches("10,\\w+,10,10,1,0,0,0,0,20,7,1"), rows.get(1));
        assertTrue(Outcome.of("run", file).out().matches("(?s).* steps .* metrics\\.steps +value .*"));
    }

    @Test
    void aVariableNamedAsTheScenesMetricIsNotHiddenByIt() throws IOException {
        Outcome outcome = Outcome.of(
                "run",
                Files.writeString(folder.resolve("a.yaml"), "scene: jump\nrule: apex = 7")
                        .toString(),
                "--format",
                "json");
        assertEquals("7", outcome.json("/lanes/0/metrics/rule.apex"));
        assertNotEquals("7", outcome.json("/lanes/0/metrics/apex"));
    }
}
