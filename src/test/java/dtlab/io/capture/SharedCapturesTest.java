package dtlab.io.capture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;

/** Real files from the tools themselves, against figures worked out elsewhere. */
class SharedCapturesTest {
    private static final Path FOLDER = Path.of("../shared/captures");

    @Test
    void realFilesGiveTheirFigures() throws IOException {
        Assumptions.assumeTrue(Files.isDirectory(FOLDER));
        List<String> rows = Files.readAllLines(FOLDER.resolve("expected.tsv"));
        assertTrue(rows.size() > 1);
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split("\t", -1);
            Path file = FOLDER.resolve(cells[0]);
            Capture capture = Captures.read(file, CaptureOptions.NONE, share -> {});
            FrameStats stats = FrameStats.of(capture.chosen().frames());
            assertTrue(Captures.isCapture(file), row);
            assertEquals(cells[1], capture.format(), row);
            assertEquals(cells[2], capture.chosen().process(), row);
            assertEquals(Integer.parseInt(cells[3]), stats.frames(), row);
            assertEquals(Double.parseDouble(cells[4]), stats.total() * 1000, 5.1e-5, row);
            assertEquals(Double.parseDouble(cells[5]), stats.mean() * 1000, 5.1e-5, row);
            assertEquals(Double.parseDouble(cells[6]), stats.worst() * 1000, 5.1e-5, row);
        }
    }
}
