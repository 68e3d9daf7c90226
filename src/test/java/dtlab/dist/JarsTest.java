package dtlab.dist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dtlab.window.NativePlatform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarsTest {
    private static final String GTK = "com/sun/glass/ui/gtk/A.class";
    private static final String WIN = "com/sun/glass/ui/win/A.class";
    private static final String MANIFEST = "META-INF/MANIFEST.MF";

    @TempDir
    Path folder;

    private Path jar(String... names) throws IOException {
        Path jar = Files.createTempFile(folder, "", ".jar");
        try (var out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String name : names) {
                out.putNextEntry(new ZipEntry(name));
            }
        }
        return jar;
    }

    @Test
    void swappingKeepsOurFilesAndOnlyTheNewLibrarys() throws IOException {
        Path result = folder.resolve("result.jar");
        Jars.swap(
                jar(MANIFEST, "dtlab/A.class", GTK, "libglass.so"),
                List.of(jar(MANIFEST, GTK, "libglass.so")),
                List.of(jar(MANIFEST, "module-info.class", WIN, "glass.dll")),
                result);
        try (var zip = new ZipFile(result.toFile())) {
            assertEquals(
                    List.of(MANIFEST, "dtlab/A.class", WIN, "glass.dll"),
                    zip.stream().map(ZipEntry::getName).toList());
        }
        Jars.check(result, NativePlatform.WINDOWS);
    }

    @Test
    void aStrayOrMissingPartFailsTheBuild() {
        assertThrows(IOException.class, () -> Jars.check(jar(WIN, "glass.dll", "libglass.so"), NativePlatform.WINDOWS));
        assertThrows(IOException.class, () -> Jars.check(jar(WIN, GTK, "glass.dll"), NativePlatform.WINDOWS));
        assertThrows(IOException.class, () -> Jars.check(jar("glass.dll"), NativePlatform.WINDOWS));
        assertThrows(IOException.class, () -> Jars.check(jar(GTK, "libglass.so"), NativePlatform.LINUX));
    }
}
