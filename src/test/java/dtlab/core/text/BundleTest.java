package dtlab.core.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BundleTest {
    @Test
    void everyBundleReadsAsItDoesInJavasOwnReader() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.list(Path.of("src/main/resources/dtlab/text"))) {
            files = all.toList();
        }
        assertFalse(files.isEmpty());
        for (Path file : files) {
            String text = Resources.text("text/" + file.getFileName());
            var expected = new Properties();
            expected.load(new StringReader(text));
            assertEquals(expected, Bundle.parse(text), file.toString());
        }
    }
}
