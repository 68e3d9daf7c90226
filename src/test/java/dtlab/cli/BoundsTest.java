package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.io.document.ExperimentFiles;
import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The cheap limits on both sides, through every command that meets them. The limits benchmark has the costly ones. */
class BoundsTest {
    @TempDir
    Path folder;

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private static void assertRefused(Outcome outcome, String bound) {
        assertEquals(2, outcome.status(), outcome.err());
        assertTrue(outcome.err().contains(bound), outcome.err());
    }

    static Stream<Arguments> bounds() {
        String mega = "fps: 1\n#" + "-".repeat((1 << 20) - 8);
        String longest = "x += dt //" + "-".repeat(65_536 - 10);
        return Stream.of(
                Arguments.of("1 MB", mega, mega + "-"),
                Arguments.of("16", "lanes: [" + "{}, ".repeat(16) + "]", "lanes: [" + "{}, ".repeat(17) + "]"),
                Arguments.of("3600", "{fps: 1, duration: 1h}", "{fps: 1, duration: 3600.001}"),
                Arguments.of("1 to 1000", "fps: 1000", "fps: 1000.001"),
                Arguments.of("1 to 1000", "fps: 1", "fps: 0.999"),
                Arguments.of("0 to 100", "timeScale: 100", "timeScale: 100.001"),
                Arguments.of("0 to 100", "timeScale: 0", "timeScale: -0.001"),
                Arguments.of("64 KB", "rule: " + longest, "rule: " + longest + "-"),
                Arguments.of("64 levels", "rule: " + nested(64), "rule: " + nested(65)));
    }

    private static String nested(int levels) {
        return "x += " + "(".repeat(levels) + "dt" + ")".repeat(levels);
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("bounds")
    void everyCommandAllowsTheBoundAndRefusesMore(String bound, String inside, String outside) throws IOException {
        String yaml = file("a.yaml", inside);
        List<String[]> commands = List.of(
                new String[] {"run", yaml},
                new String[] {"run", yaml, "--format", "json"},
                new String[] {"run", yaml, "--format", "csv"},
                new String[] {"sweep", yaml, "--vary", "seed=1,2"},
                new String[] {"render", yaml, "-o", folder.resolve("a.svg").toString()},
                new String[] {"verify", file("a.md", "[Run it](a.yaml)")});
        for (String[] command : commands) {
            Outcome outcome = Outcome.of(command);
            assertEquals(0, outcome.status(), outcome.err());
        }
        file("a.yaml", outside);
        for (String[] command : commands) {
            Outcome outcome = Outcome.of(command);
            assertRefused(outcome, bound);
            assertEquals("", outcome.out());
        }
    }

    @Test
    void checkHoldsTheLimitsOfARule() throws IOException {
        String longest = "x += dt //" + "-".repeat(65_536 - 10);
        assertEquals(
                0,
                Outcome.of("check", file("a", longest), file("b", nested(64))).status());
        assertRefused(Outcome.of("check", file("a", longest + "-")), "64 KB");
        assertRefused(Outcome.of("check", file("b", nested(65))), "64 levels");
    }

    @Test
    void aSweepIsRefusedByItsLargestRunBeforeAnyIsTaken() throws IOException {
        // The misspelt metric would be found after the first run.
        assertRefused(
                Outcome.of(
                        "sweep", file("a.yaml", "loop: fixed-step"), "--vary", "step=1ms,1e-9", "--metric", "nothing"),
                "20000000");
    }

    @Test
    void aListOfTooManyFramesIsRefusedAtItsKey() throws IOException {
        assertRefused(
                Outcome.of("run", file("a.yaml", "scene: run\nframes:\n" + "- 1\n".repeat(5_000_001))),
                "a.yaml:2: the list has more than 5000000");
    }

    @Test
    void framesThatTheLoopLengthensAreCountedAsTheyAre() throws IOException {
        for (String slowed : List.of("stepCost: 1s", "loop: monogame, engine: {TargetElapsedTime: 100ms}")) {
            Outcome outcome =
                    Outcome.of("run", file("a.yaml", "{fps: 1000, duration: 1h, lanes: [{}, {}], " + slowed + "}"));
            assertEquals(0, outcome.status(), outcome.err());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "svg", "pdf"})
    void aLongExperimentComesOutOfAFigureWhole(String kind) throws IOException {
        // The pieces in which it is written end at odd and even places among these pairs of surrogates.
        String yaml = file("a.yaml", "link: \"" + ("😀".repeat(40_000) + "<").repeat(2) + "\"");
        Path figure = folder.resolve("a." + kind);
        assertEquals(
                0,
                Outcome.of("render", yaml, "-o", figure.toString(), "--width", "100")
                        .status());
        assertEquals(ExperimentFiles.read(Path.of(yaml)), ExperimentFiles.read(figure));
    }

    @Test
    void aRuleMayHaveThousandsOfVariables() throws IOException {
        String names = IntStream.range(0, 9000).mapToObj(i -> "v" + i).collect(Collectors.joining(","));
        String yaml = "{scene: free, duration: 0.1, rule: 'x += dt; var " + names + "', plots: ["
                + names.toUpperCase(Locale.ROOT);
        assertEquals(
                "6",
                Outcome.of("run", file("a.yaml", yaml + "]}"), "--format", "json")
                        .json("/lanes/0/frames"));
        Outcome misspelt = Outcome.of("run", file("a.yaml", yaml + ", w8999]}"));
        assertRefused(misspelt, "did you mean \"v8999\"");
        assertTrue(misspelt.err().length() < 1000);
    }
}
