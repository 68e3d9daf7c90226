package dtlab.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.text.Lang;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileReplacementTest {
    @TempDir
    Path folder;

    @Test
    void aProgramThatLetsGoIsWaitedFor() throws IOException {
        var tries = new AtomicInteger();
        FileReplacement.insist(
                () -> {
                    if (tries.incrementAndGet() < 3) {
                        throw new AccessDeniedException("a");
                    }
                },
                folder.resolve("a"));
        assertEquals(3, tries.get());
    }

    @Test
    void aProgramThatHoldsOnIsGivenAsTheCause() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        FileReplacement.Attempt refused = () -> {
            throw new AccessDeniedException("a");
        };
        IOException failure = assertThrows(IOException.class, () -> FileReplacement.insist(refused, file));
        assertTrue(FileErrors.cause(failure).in(Lang.EN).startsWith("another program has it open"));
    }
}
