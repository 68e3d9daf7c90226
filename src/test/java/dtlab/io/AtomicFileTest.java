package dtlab.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dtlab.core.text.InputError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        InputError error = assertThrows(
                InputError.class,
                () -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }));
        assertEquals(file + ": cannot write the file: the disk is full", error.getMessage());
        assertEquals("old", Files.readString(file));
        try (Stream<Path> left = Files.list(folder)) {
            assertEquals(List.of(file), left.toList());
        }
    }

    @Test
    void keepsLinksAndPermissions(@TempDir Path folder) throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        Path file = Files.writeString(folder.resolve("a"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("a"));
        AtomicFile.write(link, out -> {
            out.write('n');
            out.close();
        });
        assertTrue(Files.isSymbolicLink(link));
        assertEquals("n", Files.readString(file));
        assertEquals("rw-r-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    }

    @Test
    void namesWhatIsInTheWay(@TempDir Path folder) {
        assertTrue(refusal(folder).endsWith("it is a folder"));
        assertTrue(refusal(folder.resolve("none/a")).endsWith("its folder does not exist"));
    }

    @Test
    void readingIsBoundedAndRefusesBinaryData(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "12345");
        assertEquals("12345", TextFiles.read(file, 5));
        assertThrows(InputError.class, () -> TextFiles.read(file, 4));
        assertThrows(
                InputError.class,
                () -> TextFiles.decode(HexFormat.of().parseHex("89504e470d0a1a0a0000000d4948445200000001")));
    }

    private static String refusal(Path file) {
        return assertThrows(InputError.class, () -> AtomicFile.write(file, out -> out.write(1)))
                .getMessage();
    }
}
