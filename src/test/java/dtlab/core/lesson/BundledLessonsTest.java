package dtlab.core.lesson;

import static org.junit.jupiter.api.Assertions.*;

import dtlab.core.lesson.audit.LessonAudit;
import dtlab.core.text.Lang;
import dtlab.io.document.LessonFolder;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The lessons that come with dtlab, and the manual's page about them. */
class BundledLessonsTest {
    private static final Path LESSONS = Path.of("lessons");
    private static final Path MANUAL = Path.of("docs/lessons.md");

    @Test
    void theIndexListsExactlyTheFoldersInOrder() throws IOException {
        try (Stream<Path> all = Files.list(LESSONS)) {
            assertEquals(
                    all.filter(Files::isDirectory)
                            .map(folder -> folder.getFileName().toString())
                            .sorted()
                            .toList(),
                    Lessons.bundled().stream().map(LessonSource::name).toList());
        }
    }

    @Test
    void everyLessonReadsFromTheClassPathInBothLanguages() {
        for (LessonSource source : Lessons.bundled()) {
            Lesson lesson = Lesson.read(source);
            assertNotEquals(lesson.title().in(Lang.EN), lesson.title().in(Lang.ZH), source.name());
            assertFalse(lesson.experiments().isEmpty(), source.name());
            assertEquals(Optional.of(source), Lessons.bundled(source.name().substring(0, 2)));
        }
    }

    @Test
    void theBundledFontHasEveryCharacter() throws IOException, FontFormatException {
        var lacking = new TreeSet<String>();
        for (String face : List.of("Regular", "Bold")) {
            Font font = Font.createFont(
                    Font.TRUETYPE_FONT,
                    Path.of("src/main/resources/dtlab/fonts/NotoSansSC-" + face + ".ttf")
                            .toFile());
            try (Stream<Path> all = Files.walk(LESSONS)) {
                for (Path file : all.filter(path -> path.toString().matches(".*\\.(md|yaml)"))
                        .toList()) {
                    Files.readString(file)
                            .codePoints()
                            .filter(c -> !Character.isISOControl(c) && !font.canDisplay(c))
                            .forEach(c -> lacking.add(file + ": " + Character.toString(c)));
                }
            }
        }
        assertEquals(Set.of(), lacking, "Reword these, or add the glyphs to the font.");
    }

    @Test
    void theManualLinksToEveryLesson() throws IOException {
        String manual = Files.readString(MANUAL);
        Lessons.bundled()
                .forEach(source ->
                        assertTrue(manual.contains("(../lessons/" + source.name() + "/en.md)"), source.name()));
    }

    @Test
    void theManualsExampleHasNoFault(@TempDir Path folder) throws IOException {
        Matcher files = Pattern.compile("(?sm)^`my-lesson/([\\w.-]+)`[^\n]*\n\n(`{3,})\\w+\n(.*?)^\\2$")
                .matcher(Files.readString(Path.of("docs/own-lessons.md")).replace("\r", ""));
        while (files.find()) {
            Files.writeString(folder.resolve(files.group(1)), files.group(3));
        }
        assertEquals(new LessonAudit(3, 1, 0, List.of()), LessonAudit.of(Lesson.read(new LessonFolder(folder))));
    }
}
