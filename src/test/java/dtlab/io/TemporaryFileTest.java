package dtlab.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.bench.Benchmarks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemporaryFileTest {
    @TempDir
    Path folder;

    /** An export that stops halfway until it is killed. */
    public static final class Stuck {
        public static void main(String[] args) {
            AtomicFile.write(Path.of(args[0]), out -> {
                System.out.println();
                out.write(System.in.read());
            });
        }
    }

    private Set<String> namesAfterAWrite() {
        AtomicFile.write(folder.resolve("a"), out -> out.write(1));
        return Set.of(folder.toFile().list());
    }

    private static void age(Path file, Duration age) throws IOException {
        Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(age)));
    }

    @Test
    void anotherProcessKeepsItsFileUntilItIsKilled() throws Exception {
        Process other = new ProcessBuilder(
                        Benchmarks.java(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Stuck.class.getName(),
                        folder.resolve("film.mp4").toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertTrue(other.getInputStream().read() >= 0);
            String name = folder.toFile().list()[0];
            age(folder.resolve(name), Duration.ofDays(9));
            assertEquals(Set.of("a", name), namesAfterAWrite());
        } finally {
            other.destroyForcibly().waitFor();
        }
        assertEquals(Set.of("a"), namesAfterAWrite());
    }

    @Test
    void soDoesAnotherWriteInThisProcess() throws IOException {
        AtomicFile.write(folder.resolve("b"), out -> {
            age(folder.resolve(folder.toFile().list()[0]), Duration.ofDays(9));
            assertEquals(2, namesAfterAWrite().size());
            out.write(7);
        });
        assertArrayEquals(new byte[] {7}, Files.readAllBytes(folder.resolve("b")));
    }

    @Test
    void onlyNamesThatDtlabGivesAreRemoved() throws IOException {
        var kept = new HashSet<>(Set.of(".dtlab-notes.tmp", ".dtlab-1.tmp", ".dtlab-part-0123456789abcdef.tmp.txt"));
        for (String name : kept) {
            age(Files.createFile(folder.resolve(name)), Duration.ofDays(9));
        }
        age(Files.createDirectory(folder.resolve(".dtlab-part-0123456789abcdef.tmp")), Duration.ofDays(9));
        // These are the first release's, which takes no lock.
        age(Files.createFile(folder.resolve(".dtlab-8badf00d8badf00d.tmp")), Duration.ofHours(1));
        age(Files.createFile(folder.resolve(".dtlab-9badf00d8badf00d.tmp")), Duration.ofDays(2));
        kept.addAll(Set.of("a", ".dtlab-part-0123456789abcdef.tmp", ".dtlab-8badf00d8badf00d.tmp"));
        assertEquals(kept, namesAfterAWrite());
    }
}
