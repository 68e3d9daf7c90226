package dtlab.teavm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Proves that the core is portable, by compiling all of it to JavaScript. */
class TeaVmTest {
    /** Nested classes too. The tests share the core's packages, so a class counts if its source is in src/main. */
    private static Set<String> coreClasses() {
        var names = new TreeSet<String>();
        for (JavaClass type : new ClassFileImporter().importPackages("dtlab.core")) {
            String file = type.getName().replaceFirst("\\$.*", "").replace('.', '/') + ".java";
            if (!file.endsWith("package-info.java") && Files.exists(Path.of("src/main/java", file))) {
                names.add(type.getName());
            }
        }
        return names;
    }

    @Test
    void everyMethodOfTheCoreCompiles() {
        Set<String> core = coreClasses();
        TeaVmBuild build = TeaVmBuild.of(CoreProbe.class, core);
        assertTrue(build.errors().isEmpty(), () -> "\n" + String.join("\n", build.errors()));
        assertEquals(
                List.of(),
                core.stream().filter(name -> !build.classes().contains(name)).toList(),
                "not reached");
        for (String uncalled : List.of("LessonPlayer_next", "Figure_movie", "Document_undo")) {
            assertTrue(build.script().contains(uncalled), uncalled + " is not in the script");
        }
    }

    /** Its entry point calls none of its faults. */
    static final class Unportable {
        private Unportable() {}

        public static void main(String[] args) {}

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
        Set<String> errors = TeaVmBuild.of(Unportable.class, List.of(Unportable.class.getName()))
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
}
