package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TotalRowTest {
    @TempDir
    Path folder;

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void aFirstCellMaySpanLines() throws IOException {
        assertEquals(
                "2",
                Outcome.of("capture", file("a.csv", "EVENTS,FrameTime\n\"a\nb\",10\n,20\n"), "--format", "json")
                        .json("/frames"));
    }

    @Test
    void aSpreadsheetsTotalIsNotSilentlyAFrame() throws IOException {
        Outcome named = Outcome.of(
                "capture", file("a.csv", "EVENTS,FrameTime\n,10\nload,20\nTotal,30\n平均,15\n"), "--format", "json");
        assertEquals("2", named.json("/frames"));
        assertTrue(named.err().contains("\"Total\" sums up"), named.err());
        assertTrue(Outcome.of("capture", file("a.txt", "10\n20\n10\n15\n12\n67\n"))
                .err()
                .contains("if that row is a total"));
        assertEquals(
                "",
                Outcome.of("capture", file("a.txt", "10\n20\n10\n15\n12\n68\n")).err());
    }
}
