package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    @Test
    void badFilesDoNotStopTheRest(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("a"), new byte[] {1, 2, 0, -1, -40});
        Files.writeString(folder.resolve("b"), "x".repeat(300_000));
        Path good = Files.writeString(folder.resolve("c"), "x += 260 * dt\r\n", StandardCharsets.UTF_16);
        Path bad = Files.writeString(folder.resolve("d"), "x += 3");
        Outcome all = Outcome.of("check", "missing.rule", folder.toString(), "--format", "json");
        List<String> verdicts = List.of("error", "error", "error", "independent", "dependent");
        for (int i = 0; i < verdicts.size(); i++) {
            assertEquals(verdicts.get(i), all.json("/results/" + i + "/verdict"));
        }
        assertEquals("null", all.json("/results/0/gap"));
        assertEquals(2, all.status());
        assertEquals(1, Outcome.of("check", bad.toString()).status());
        assertEquals(
                0,
                Outcome.of("check", good.toString(), "--expect", "x=520", "--stall", "1s")
                        .status());
        assertEquals(2, Outcome.of("check", good.toString(), "--expect", "x").status());
    }

    @Test
    void everyBugIsAFinding(@TempDir Path folder) throws IOException {
        String file = Files.writeString(
                        folder.resolve("a"), "x += 3\ny += 5 * dt\nif (fire) { fuel -= 1 }\nstart { fuel = 500 }")
                .toString();
        Outcome json = Outcome.of("check", file, "--format", "json");
        assertEquals("rule", json.json("/results/0/language"));
        assertEquals("", json.json("/results/0/engine"));
        assertTrue(json.json("/results/0/assumed/0").contains("fire"), json.out());
        assertEquals("1", json.json("/results/0/line"));
        assertEquals("x", json.json("/results/0/findings/0/variable"));
        assertEquals("3", json.json("/results/0/findings/1/line"));
        assertEquals("per-second", json.json("/results/0/findings/1/kind"));
        assertEquals("02-multiply-by-dt", json.json("/results/0/findings/1/lesson"));
        assertTrue(json.json("/results/0/findings/1/message").contains("dt"));
        String csv = Outcome.of("check", file, "--format", "csv").out();
        assertTrue(csv.endsWith(",1:x:per-second | 3:fuel:per-second\n"), csv);
    }

    @Test
    void codeThatNeverRanExitsAsAnErrorDoes(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "x += 60 * dt\nif (x * x < -1) {\n  y += 1\n}");
        Outcome outcome = Outcome.of("check", file.toString(), "--format", "json");
        assertEquals("unknown", outcome.json("/results/0/verdict"));
        assertEquals(2, outcome.status());
        assertTrue(outcome.err().startsWith(file + ":"), outcome.err());
    }

    @Test
    void aFixIsADiffAndLeavesTheFileAlone(@TempDir Path folder) throws IOException {
        Path bad = Files.writeString(folder.resolve("a"), "// run\r\nx += 3\r\n");
        Path good = Files.writeString(folder.resolve("b"), "x += 3 * dt");
        Outcome fixed = Outcome.of("check", folder.toString(), bad.toString(), "--fix");
        // 3 px in each of 60 frames.
        assertEquals(
                List.of("@@ -1,2 +1,2 @@", " // run\r", "-x += 3\r", "+x += 180 * dt\r"),
                Stream.of(fixed.out().split("\n")).skip(2).toList());
        assertEquals(1, fixed.status());
        assertEquals("// run\r\nx += 3\r\n", Files.readString(bad));
        assertEquals(new Outcome(0, "", ""), Outcome.of("check", good.toString(), "--fix"));
        assertEquals(
                2, Outcome.of("check", bad.toString(), "--fix", "--format=json").status());
    }

    @Test
    void aFileNameIsNeverAFormula() {
        assertTrue(Outcome.of("check", "=1+1", "--format", "csv")
                .out()
                .startsWith("file,verdict,gap,line,explanation,language,engine,assumed,findings\n'=1+1,error,,,"));
    }
}
