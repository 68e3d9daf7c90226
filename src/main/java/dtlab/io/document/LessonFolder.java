package dtlab.io.document;

import dtlab.core.experiment.Experiment;
import dtlab.core.lesson.LessonPage;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.PageReader;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A lesson on disk.
 *
 * @param source a folder with {@code en.md}, {@code zh.md} or both, or one page of any other name
 */
public record LessonFolder(Path source) implements LessonSource {
    private static final long MOST_BYTES = 256 << 10;

    /** Lessons are looked for this many folders down. */
    private static final int DEEPEST = 3;

    public Path folder() {
        return Files.isDirectory(source) ? source : Objects.requireNonNullElse(source.getParent(), Path.of(""));
    }

    @Override
    public String id() {
        return source.toAbsolutePath().normalize().toString();
    }

    @Override
    public String name() {
        Path whole = source.toAbsolutePath().normalize();
        return FileNames.show(Objects.requireNonNullElse(whole.getFileName(), whole));
    }

    @Override
    public Map<Lang, LessonPage> pages() {
        var pages = new EnumMap<Lang, LessonPage>(Lang.class);
        for (Path file : Files.isDirectory(source) ? pagesIn(source) : List.of(source)) {
            String text = TextFiles.read(file, MOST_BYTES);
            Lang lang = languageOf(file).orElseGet(() -> looksChinese(text) ? Lang.ZH : Lang.EN);
            pages.put(lang, PageReader.read(text, FileNames.show(file), lang, name()));
        }
        if (pages.isEmpty()) {
            throw new InputError("lesson.error.none").inFile(FileNames.show(source));
        }
        return pages;
    }

    private static boolean looksChinese(String text) {
        return text.codePoints().filter(Character::isIdeographic).count() * 20 > text.length();
    }

    /** Only a relative path is followed, so that a shared lesson cannot name a network drive. */
    @Override
    public Experiment experiment(String file) {
        try {
            if (file.startsWith("/") || !Files.isRegularFile(FileNames.resolve(folder(), file))) {
                throw new InputError("lesson.error.file", Names.quote(file));
            }
            return ExperimentFiles.read(FileNames.resolve(folder(), file));
        } catch (InvalidPathException e) {
            throw new InputError("lesson.error.file", Names.quote(file));
        }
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
            var page = new LessonFolder(path);
            return List.of(languageOf(path).isPresent() ? new LessonFolder(page.folder()) : page);
        }
        List<LessonSource> found = search(path, DEEPEST).toList();
        if (found.isEmpty()) {
            throw new InputError("lesson.error.none").inFile(FileNames.show(path));
        }
        return found;
    }

    private static Stream<LessonSource> search(Path folder, int levels) {
        Stream<LessonSource> here = pagesIn(folder).isEmpty() ? Stream.empty() : Stream.of(new LessonFolder(folder));
        return levels == 0
                ? here
                : Stream.concat(
                        here,
                        entries(folder).stream()
                                .filter(Files::isDirectory)
                                .flatMap(inner -> search(inner, levels - 1)));
    }

    private static List<Path> pagesIn(Path folder) {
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
    private static List<Path> entries(Path folder) {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(path -> !String.valueOf(path.getFileName()).matches("(?s)\\..*|__MACOSX"))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new InputError("lesson.error.folder").inFile(FileNames.show(folder));
        }
    }
}
