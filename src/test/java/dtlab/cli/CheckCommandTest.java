package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
    void aFileNameIsNeverAFormula() {
        assertTrue(Outcome.of("check", "=1+1", "--format", "csv")
                .out()
                .startsWith("file,verdict,gap,line,explanation\n'=1+1,error,,,"));
    }
}
