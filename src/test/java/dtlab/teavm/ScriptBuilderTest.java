package dtlab.teavm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the builder refuses, and when it builds again. {@link SameInBrowserTest} examines what it makes. */
class ScriptBuilderTest {
    static final class Unportable {
        private Unportable() {}

        public static void main(String[] args) {
            System.out.println(disk() + " " + reference() + missingMethod("") + missingClass(1));
            thread();
        }

        static boolean disk() {
            return Files.exists(Path.of("a"));
        }

        static UnaryOperator<Path> reference() {
            return Path::getParent;
        }

        static long missingMethod(String text) {
            return text.lines().count();
        }

        static void thread() {
            new Thread(() -> {}).start();
        }

        static String missingClass(int value) {
            return HexFormat.of().toHexDigits(value);
        }
    }

    @Test
    void theDiskThreadsAndWhatTeaVmLacksAreErrors() {
        Set<String> errors = TeaVmBuild.of(Unportable.class.getName(), TeaVmBuild.ownClassPath(), false)
                .errors();
        for (String expected : List.of(
                "disk: java.nio.file.Files",
                "thread: java.lang.Thread",
                "java.nio.file.Path.getParent",
                "missingMethod: Method java.lang.String.lines",
                "missingClass: Class java.util.HexFormat")) {
            assertTrue(errors.stream().anyMatch(error -> error.contains(expected)), expected + " in " + errors);
        }
    }

    @Test
    void theHashFollowsSourcesAndLibrariesAndNothingElse(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("A.java"), "class A {}");
        List<Path> folders = List.of(folder);
        List<File> jars = List.of(new File("here/teavm-1.jar"), new File("classes"));
        String first = ScriptBuilder.hashOf(folders, jars);

        Files.setLastModifiedTime(source, FileTime.fromMillis(0));
        assertEquals(first, ScriptBuilder.hashOf(folders, List.of(new File("there/teavm-1.jar"))));
        assertNotEquals(first, ScriptBuilder.hashOf(folders, List.of(new File("here/teavm-2.jar"))));
        Files.writeString(source, "class B {}");
        assertNotEquals(first, ScriptBuilder.hashOf(folders, jars));
    }

    @Test
    void aLibraryWithoutANoticeIsFound() {
        assertEquals(
                Set.of("com.example"),
                ScriptLibraries.unknownIn(List.of("dtlab.web.Main", "java.util.List", "com.example.Tool")));
    }
}
