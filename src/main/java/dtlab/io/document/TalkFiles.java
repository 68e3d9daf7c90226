package dtlab.io.document;

import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.talk.Talk;
import dtlab.core.lesson.talk.TalkFormat;
import dtlab.core.lesson.talk.TalkPlan;
import dtlab.core.lesson.talk.Talks;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.io.AtomicFile;
import dtlab.io.FileNames;
import dtlab.io.FileVersion;
import dtlab.io.TextFiles;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Talks on disk. In a file, the path of a teacher's lesson starts from the talk's folder, so that both can be moved
 * together. In memory it is absolute, so that the talk can be saved anywhere.
 */
public final class TalkFiles {
    private static final long MOST_BYTES = 128 << 10;

    private TalkFiles() {}

    /** The talk that a user names: a file if there is one, or else a built-in talk. Empty for anything else. */
    public static Optional<TalkPlan> find(String name, OutsideFiles outside) {
        Optional<Path> file = ExperimentSources.file(name);
        return file.isPresent()
                ? file.filter(TalkFiles::isTalk).map(path -> read(path, outside))
                : Talks.named(name).map(Talks::plan);
    }

    /** A file that cannot be read is left to the reader of experiments, which says why. */
    public static boolean isTalk(Path file) {
        try {
            return Files.isRegularFile(file) && TalkFormat.isTalk(TextFiles.read(file, MOST_BYTES));
        } catch (InputError unreadable) {
            return false;
        }
    }

    /** Lessons outside the talk's folder are refused, and their steps are then gone. */
    public static TalkPlan read(Path file) {
        return read(file, OutsideFiles.refused());
    }

    public static TalkPlan read(Path file, OutsideFiles outside) {
        var boundary = new Boundary(folderOf(file), file, outside);
        String name = FileNames.show(file);
        Talk talk = TalkFormat.read(TextFiles.read(file, MOST_BYTES), name);
        try {
            return TalkPlan.of(talk.withPaths(path -> locate(boundary, path)), name, path -> lessonAt(boundary, path));
        } catch (InvalidPathException e) {
            throw new InputError("talk.error.absolute", Names.quote(e.getInput())).inFile(name);
        }
    }

    /** A lesson that has left its path is looked for by its name, in the talk's folder and those below. */
    private static String locate(Boundary boundary, String path) {
        Path stated = FileNames.resolve(boundary.folder(), path).normalize();
        try {
            if (lessonAt(boundary, text(stated)).isPresent()) {
                return text(stated);
            }
        } catch (InputError refused) {
            // Its steps say why.
            return text(stated);
        }
        String name = FileNames.show(Objects.requireNonNullElse(stated.getFileName(), stated));
        List<LessonSource> named = lessonsUnder(boundary.folder(), boundary.outside()).stream()
                .filter(source -> source.name().equals(name))
                .toList();
        return named.size() == 1 ? pathOf(named.get(0)) : text(stated);
    }

    private static Optional<LessonSource> lessonAt(Boundary boundary, String path) {
        Path place = boundary.local(FileNames.path(path));
        boundary.admit(LessonFolder.zipAround(place).orElse(place));
        return LessonFolder.isLesson(place)
                ? Optional.of(lessonsUnder(place, boundary.outside()))
                        .filter(found -> found.size() == 1 || isAt(found, path))
                        .map(found -> found.get(0))
                : Optional.empty();
    }

    /** A folder that holds several lessons is none of them, unless it has a page of its own. */
    private static boolean isAt(List<LessonSource> found, String path) {
        return !found.isEmpty() && pathOf(found.get(0)).equals(path);
    }

    private static List<LessonSource> lessonsUnder(Path path, OutsideFiles outside) {
        try {
            return LessonFolder.under(path, outside);
        } catch (InputError none) {
            return List.of();
        }
    }

    /** What a talk in memory calls a lesson. */
    public static String pathOf(LessonSource source) {
        return LessonFolder.pathOf(source)
                .map(path -> text(path.toAbsolutePath().normalize()))
                .orElse(source.name());
    }

    public static FileVersion write(Talk talk, Path file) {
        Path folder = folderOf(file);
        String yaml = TalkFormat.write(talk.withPaths(path -> relative(folder, FileNames.path(path))));
        byte[] bytes = yaml.getBytes(StandardCharsets.UTF_8);
        AtomicFile.write(file, out -> out.write(bytes));
        return FileVersion.of(bytes);
    }

    private static String relative(Path folder, Path lesson) {
        if (!Objects.equals(folder.getRoot(), lesson.getRoot())) {
            throw new InputError("talk.error.drive", text(lesson));
        }
        String path = text(folder.relativize(lesson));
        return path.startsWith("../") ? path : "./" + path;
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
    }

    private static String text(Path path) {
        return FileNames.show(path).replace(File.separatorChar, '/');
    }
}
