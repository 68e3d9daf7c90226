package dtlab.core.lesson;

import dtlab.core.format.Examples;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.io.FileNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds lessons. {@code lessons/index.txt} lists the built-in ones, since a jar has no folders to look through. */
public final class Lessons {
    /** Lessons are looked for this many folders down. */
    private static final int DEEPEST = 3;

    private Lessons() {}

    public static List<LessonSource> bundled() {
        return Examples.resource("lessons/index.txt")
                .lines()
                .filter(line -> !line.isBlank())
                .<LessonSource>map(LessonSource.Bundled::new)
                .toList();
    }

    /** A built-in lesson by its name or its number. */
    public static Optional<LessonSource> bundled(String name) {
        return bundled().stream()
                .filter(shelf -> Names.fold(shelf.name()).equals(Names.fold(name))
                        || shelf.name().startsWith((name.length() == 1 ? "0" : "") + name + "-"))
                .findFirst();
    }

    /** Whether a path is for {@link #under}: a folder, or Markdown. */
    public static boolean isLesson(Path path) {
        return Files.isDirectory(path)
                || path.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(md|markdown)");
    }

    /** The lesson that a page belongs to, or all that a folder holds, in the order of their names. There is at least one. */
    public static List<LessonSource> under(Path path) {
        if (Files.notExists(path)) {
            throw new InputError("lesson.error.missing").inFile(FileNames.show(path));
        }
        if (!Files.isDirectory(path)) {
            var page = new LessonSource.Folder(path);
            return List.of(languageOf(path).isPresent() ? new LessonSource.Folder(page.folder()) : page);
        }
        List<LessonSource> found = search(path, DEEPEST).toList();
        if (found.isEmpty()) {
            throw new InputError("lesson.error.none").inFile(FileNames.show(path));
        }
        return found;
    }

    private static Stream<LessonSource> search(Path folder, int levels) {
        Stream<LessonSource> here =
                pagesIn(folder).isEmpty() ? Stream.empty() : Stream.of(new LessonSource.Folder(folder));
        return levels == 0
                ? here
                : Stream.concat(
                        here,
                        entries(folder).stream()
                                .filter(Files::isDirectory)
                                .flatMap(inner -> search(inner, levels - 1)));
    }

    static List<Path> pagesIn(Path folder) {
        return entries(folder).stream()
                .filter(file -> languageOf(file).isPresent() && Files.isRegularFile(file))
                .toList();
    }

    /** The language that a page's name gives it. */
    public static Optional<Lang> languageOf(Path page) {
        return Arrays.stream(Lang.values())
                .filter(lang -> String.valueOf(page.getFileName()).equalsIgnoreCase(lang.code() + ".md"))
                .findFirst();
    }

    /** Without hidden ones, such as the copies that editors and archives leave. */
    static List<Path> entries(Path folder) {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(path -> !String.valueOf(path.getFileName()).matches("(?s)\\..*|__MACOSX"))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new InputError("lesson.error.folder").inFile(FileNames.show(folder));
        }
    }

    /** A lesson's title in each language, read without its experiments. */
    public static Text title(LessonSource shelf) {
        return new Lesson(shelf, shelf.pages(), Map.of()).title();
    }
}
