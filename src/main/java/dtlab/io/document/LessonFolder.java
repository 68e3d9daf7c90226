package dtlab.io.document;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.CaptureFolder;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.picture.PictureFile;
import dtlab.core.lesson.proof.FileSlips;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.io.Archive;
import dtlab.io.FileErrors;
import dtlab.io.FileNames;
import dtlab.io.FileVersion;
import dtlab.io.TextFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A lesson on disk. {@link #under} also finds those in a zip.
 *
 * @param source a folder with {@code en.md}, {@code zh.md} or both, or one page of any other name
 * @param outside decides on what it names outside its folder. It is no part of which lesson this is.
 */
public record LessonFolder(Path source, OutsideFiles outside) implements LessonSource {
    static final long MOST_BYTES = 256 << 10;

    /** Lessons are looked for this many folders down. */
    private static final int DEEPEST = 3;

    private static final int DEEPEST_FILE = 8;

    /** One that may read nothing outside its folder. */
    public LessonFolder(Path source) {
        this(source, OutsideFiles.refused());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LessonFolder lesson && source.equals(lesson.source);
    }

    @Override
    public int hashCode() {
        return source.hashCode();
    }

    private Boundary boundary() {
        return new Boundary(folder(), source, outside);
    }

    @Override
    public CaptureFolder workingFolder() {
        return new CaptureFiles(folder(), boundary()).working();
    }

    /** Changes when the files in its folder do, or the experiments that are named. It is polled, because not every file system reports changes. */
    public List<Object> glance(Collection<String> experiments) {
        var marks = new ArrayList<Object>();
        for (Path entry : readableEntries(folder())) {
            File file = entry.toFile();
            marks.add(List.of(entry, file.lastModified(), file.length()));
        }
        try {
            // A quick save can leave a file's time and size as they were.
            pageFiles().forEach(page -> marks.add(FileVersion.glance(admitted(page))));
            experiments.stream()
                    .sorted()
                    .forEach(
                            name -> marks.add(FileVersion.glance(boundary().admit(FileNames.resolve(folder(), name)))));
        } catch (InputError unreadable) {
            marks.add(unreadable.getMessage());
        }
        return marks;
    }

    /** A page that was named itself is the user's own choice, wherever it leads. */
    private Path admitted(Path page) {
        try {
            return page.equals(source) ? page : boundary().admit(page);
        } catch (InputError e) {
            throw e.inFile(FileNames.show(page));
        }
    }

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
    public Map<Lang, PageText> texts() {
        var texts = new EnumMap<Lang, PageText>(Lang.class);
        for (Path file : pageFiles()) {
            String text = TextFiles.read(admitted(file), MOST_BYTES);
            texts.put(languageOf(String.valueOf(file.getFileName()), text), new PageText(FileNames.show(file), text));
        }
        if (texts.isEmpty()) {
            throw FileSlips.noLesson(files()).inFile(FileNames.show(source));
        }
        return texts;
    }

    /** The paths of its pages, from a folder that holds them. */
    List<String> pagesUnder(Path top) {
        return pageFiles().stream().map(page -> nameIn(top, page)).toList();
    }

    private List<Path> pageFiles() {
        return Files.isDirectory(source) ? pagesIn(source) : List.of(source);
    }

    @Override
    public List<String> files() {
        var names = new ArrayList<String>();
        var folders = new ArrayDeque<>(List.of(folder()));
        // Level by level, so that a page that was saved in a home folder still finds its neighbours within the limit.
        for (int seen = 0; !folders.isEmpty() && seen < Archive.MOST_ENTRIES; ) {
            for (Path entry : readableEntries(folders.pop())) {
                seen++;
                if (Files.isDirectory(entry)) {
                    folders.addAll(
                            nameIn(folder(), entry).split("/", -1).length < DEEPEST_FILE ? List.of(entry) : List.of());
                } else {
                    names.add(nameIn(folder(), entry));
                }
            }
        }
        return names.stream().sorted().toList();
    }

    private static List<Path> readableEntries(Path folder) {
        try {
            return entries(folder);
        } catch (InputError e) {
            return List.of();
        }
    }

    /** The path from a folder down to one of its files, with slashes. */
    static String nameIn(Path folder, Path file) {
        return FileNames.show(folder.toAbsolutePath().relativize(file.toAbsolutePath()))
                .replace(File.separatorChar, '/');
    }

    @Override
    public byte[] pictureBytes(String file) {
        try {
            if (!Files.isRegularFile(boundary().local(FileNames.resolve(folder(), file)))) {
                throw FileSlips.missingPicture(file, files());
            }
            return TextFiles.bytes(inside(folder(), file, "prose.picture.outside"), PictureFile.MOST_BYTES);
        } catch (InvalidPathException e) {
            throw new InputError("prose.picture.missing");
        }
    }

    /** A file of a folder. It fails with the words of a key if a symbolic link leads out of that folder. */
    static Path inside(Path folder, String name, String key) {
        try {
            Path file = FileNames.resolve(folder, name);
            if (!file.toRealPath().startsWith(folder.toAbsolutePath().toRealPath())) {
                throw new InputError(key);
            }
            return file;
        } catch (IOException e) {
            throw new InputError("error.read", FileErrors.cause(e));
        }
    }

    /** The language of a page: by its name, or else by its text. */
    static Lang languageOf(String name, String text) {
        return languageOf(name).orElseGet(() -> looksChinese(text) ? Lang.ZH : Lang.EN);
    }

    private static boolean looksChinese(String text) {
        return text.codePoints().filter(Character::isIdeographic).count() * 20 > text.length();
    }

    /** Only a relative path is followed, so that a shared lesson cannot name a network drive. */
    @Override
    public Experiment experiment(String file) {
        try {
            if (file.startsWith("/") || !Files.isRegularFile(boundary().local(FileNames.resolve(folder(), file)))) {
                throw FileSlips.missingExperiment(file, files());
            }
            return ExperimentFiles.read(boundary().admit(FileNames.resolve(folder(), file)), boundary(), warning -> {});
        } catch (InvalidPathException e) {
            throw new InputError("lesson.error.file", Names.quote(file));
        }
    }

    /** Whether a path is for {@link #under}: a folder, Markdown, a zip or a folder in one. */
    public static boolean isLesson(Path path) {
        return Files.isDirectory(path)
                || isMarkdown(path.toString().replaceFirst("(?i)\\.txt$", ""))
                || zipAround(path).isPresent();
    }

    static boolean isMarkdown(String name) {
        return name.matches("(?is).*\\.(md|markdown)");
    }

    /** The archive that a path names or leads into, as {@code course.zip/02-jump} does. */
    public static Optional<Path> zipAround(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent)
                .filter(part -> Archive.isNamedAsOne(part.toString()) && Files.isRegularFile(part))
                .findFirst();
    }

    /** The path by which {@link #under} finds a lesson again. A built-in lesson has none. */
    public static Optional<Path> pathOf(LessonSource lesson) {
        if (lesson instanceof LessonZip packed) {
            return Optional.of(packed.path());
        }
        return lesson instanceof LessonFolder onDisk ? Optional.of(onDisk.source()) : Optional.empty();
    }

    /** As {@link #under(Path, OutsideFiles)}, for lessons that may read nothing outside their folders. */
    public static List<LessonSource> under(Path path) {
        return under(path, OutsideFiles.refused());
    }

    /** The lesson that a page belongs to, or all that a folder or a zip holds, in the order of their names. There is at least one. */
    public static List<LessonSource> under(Path path, OutsideFiles outside) {
        Optional<Path> zip = zipAround(path);
        if (zip.isEmpty() && Files.notExists(path)) {
            throw new InputError("lesson.error.missing").inFile(FileNames.show(path));
        }
        if (zip.isEmpty() && !Files.isDirectory(path)) {
            var page = new LessonFolder(path, outside);
            return List.of(languageOf(path).isPresent() ? new LessonFolder(page.folder(), outside) : page);
        }
        List<LessonSource> found = zip.isPresent()
                ? LessonZip.in(LessonZip.open(zip.get())).stream()
                        .filter(lesson -> lesson.path().startsWith(path))
                        .<LessonSource>map(lesson -> lesson)
                        .toList()
                : search(path, DEEPEST, new Boundary(path, path, outside)).toList();
        if (found.isEmpty()) {
            throw FileSlips.noLesson(zip.isPresent() ? List.of() : new LessonFolder(path).files())
                    .inFile(FileNames.show(path));
        }
        return found;
    }

    /** The files under a folder or in a zip that were meant for pages, and that their names keep from being read. */
    public static List<InputError> misnamedPages(Path path) {
        Optional<Path> zip = zipAround(path);
        if (zip.isEmpty() && !Files.isDirectory(path) && languageOf(path).isEmpty()) {
            return List.of();
        }
        Path root = zip.orElseGet(() -> new LessonFolder(path).folder());
        List<String> names = zip.isPresent() ? LessonZip.open(root).names() : new LessonFolder(root).files();
        String prefix = root.toString().isEmpty() ? "" : FileNames.show(root) + File.separator;
        return names.stream()
                .flatMap(name -> FileSlips.misnamedPage(LessonZip.fileOf(name)).stream()
                        .map(slip -> new InputError(slip, prefix + Names.oneLine(name), 0, 0)))
                .toList();
    }

    private static Stream<LessonSource> search(Path folder, int levels, Boundary top) {
        Stream<LessonSource> here = pagesIn(folder).isEmpty()
                ? Stream.empty()
                : Stream.of(new LessonFolder(top.admit(folder), top.outside()));
        return levels == 0
                ? here
                : Stream.concat(
                        here,
                        entries(folder).stream()
                                .filter(Files::isDirectory)
                                .flatMap(inner -> search(inner, levels - 1, top)));
    }

    private static List<Path> pagesIn(Path folder) {
        return entries(folder).stream()
                .filter(file -> languageOf(file).isPresent() && Files.isRegularFile(file))
                .toList();
    }

    /** The language that a page's name gives it. */
    public static Optional<Lang> languageOf(Path page) {
        return languageOf(String.valueOf(page.getFileName()));
    }

    static Optional<Lang> languageOf(String name) {
        return Arrays.stream(Lang.values())
                .filter(lang -> name.equalsIgnoreCase(lang.code() + ".md"))
                .findFirst();
    }

    /** Without hidden ones, such as the copies that editors and archives leave, and without links to network shares. */
    private static List<Path> entries(Path folder) {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(path -> !Archive.isHidden(String.valueOf(path.getFileName())))
                    .filter(path -> !Boundary.leadsToShare(folder, path))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new InputError("lesson.error.folder").inFile(FileNames.show(folder));
        }
    }
}
