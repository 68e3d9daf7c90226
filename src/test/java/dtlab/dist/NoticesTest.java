package dtlab.dist;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.text.Resources;
import dtlab.teavm.ScriptLibraries;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** Keeps the third-party notices in step with the libraries that go into the jar. */
class NoticesTest {
    private static final Path NOTICES = Path.of("src/main/resources/META-INF/THIRD-PARTY-NOTICES.txt");
    private static final String NOT_IN_THE_JAR =
            "(junit|testfx|openjfx-monocle|hamcrest|archunit|opentest4j|apiguardian|assertj|slf4j|org\\.osgi|surefire"
                    + "|teavm|annotations-|asm|hppc|rhino|jzlib|joda-time).*";

    private static List<Path> libraries() {
        List<Path> jars = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(path -> path.endsWith(".jar"))
                .map(Path::of)
                .filter(path -> !path.getFileName().toString().matches(NOT_IN_THE_JAR))
                .toList();
        assertFalse(jars.isEmpty());
        return jars;
    }

    @Test
    void everyLibraryIsNamedWithItsVersion() throws IOException {
        String notices = Files.readString(NOTICES);
        for (Path jar : libraries()) {
            String name = jar.getFileName().toString().replaceFirst("(-(linux|mac|win)[-\\w]*)?\\.jar$", "");
            assertTrue(notices.contains(name), "add " + name + " to " + NOTICES);
        }
    }

    @Test
    void whatThePagesScriptContainsIsNamedInThePageAndInTheJar() throws IOException {
        for (String name : ScriptLibraries.NAMES.values()) {
            assertTrue(Resources.text("page/licences.txt").contains(name), name);
            assertTrue(Files.readString(NOTICES).contains(name), name);
        }
    }

    @Test
    void whatALibrarySaysOfItselfIsRepeated() throws IOException {
        String notices = Files.readString(NOTICES).replaceAll("\\s", "");
        for (Path jar : libraries()) {
            try (var zip = new ZipFile(jar.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (entry.getName().matches("META-INF/([^/]*LICENSE|NOTICE)[^/]*")) {
                        // The Apache licence is given once for all, so only what a library adds to it counts.
                        String text = new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8)
                                .replaceAll("\\s", "")
                                .replaceFirst("^ApacheLicenseVersion2.*?limitationsundertheLicense\\.", "");
                        assertTrue(notices.contains(text), "add " + entry + " of " + jar + " to " + NOTICES);
                    }
                }
            }
        }
    }
}
