package dtlab.io.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.bench.Benchmarks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two windows share a file of settings or progress. */
class PropertiesFileTest {
    @TempDir
    Path home;

    private PropertiesFile window() {
        return new PropertiesFile(home.resolve("p.properties"));
    }

    @Test
    void whatOneRemovesTheOtherDoesNotBringBack() {
        PropertiesFile one = window();
        one.put("answer", "1");
        PropertiesFile two = window();
        one.put("answer", "");
        two.put("theme", "dark");
        assertEquals(Set.of("format", "theme"), window().keys());
    }

    @Test
    void aValueIsWrittenThoughThisWindowHadItBefore() {
        PropertiesFile one = window();
        one.put("step", "3");
        window().put("step", "4");
        one.put("step", "3");
        assertEquals("3", window().get("step", ""));
    }

    /** Writes a hundred keys, starting when its parent does. */
    public static final class Other {
        public static void main(String[] args) {
            var store = new PropertiesFile(Path.of(args[0]));
            store.put("theirs0", "1");
            System.out.println();
            fill(store, "theirs");
        }

        static void fill(PropertiesFile store, String prefix) {
            for (int i = 0; i < 100; i++) {
                store.put(prefix + i, "1");
            }
        }
    }

    @Test
    void twoProcessesThatWriteAtOnceLoseNoKey() throws Exception {
        Process other = new ProcessBuilder(
                        Benchmarks.java(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Other.class.getName(),
                        home.resolve("p.properties").toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertTrue(other.getInputStream().read() >= 0);
        Other.fill(window(), "ours");
        assertEquals(0, other.waitFor());
        assertEquals(100 + 100 + 1, window().keys().size());
    }

    @Test
    void aDamagedFileIsPutAsideAndAFailedWriteIsMadeUpFor() throws IOException {
        String damaged = "a=1\nb=\\uZZ\nc=3\n";
        Files.writeString(home.resolve("p.properties"), damaged);
        Path obstacle = Files.createDirectory(home.resolve("p.properties.lock"));
        PropertiesFile store = window();
        assertFalse(store.put("d", "4"));
        Files.delete(obstacle);
        assertTrue(store.put("e", "5"));
        assertEquals(Set.of("format", "a", "d", "e"), window().keys());
        assertEquals(damaged, Files.readString(home.resolve("p.properties.damaged")));
    }
}
