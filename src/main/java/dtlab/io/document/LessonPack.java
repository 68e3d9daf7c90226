package dtlab.io.document;

import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonTexts;
import dtlab.core.lesson.TextBlock;
import dtlab.core.text.InputError;
import dtlab.io.Archive;
import dtlab.io.AtomicFile;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * What went into a zip of lessons. They are read as they will be from the zip, and only the files that this reads are
 * packed, so a list of marks in the same folder is not handed out with them.
 *
 * @param leftOut the other files in the folder, hidden ones apart
 */
public record LessonPack(List<Lesson> lessons, List<String> packed, List<String> leftOut) {
    /** Every entry has this time, so the same lessons give the same bytes. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** The files of a folder, which keeps those that have been read. */
    private record NotingTree(Path root, List<String> names, Map<String, byte[]> read) implements FileTree {
        @Override
        public byte[] bytes(String name, long maxBytes) {
            byte[] bytes = TextFiles.bytes(LessonFolder.inside(root, name, "pack.link"), maxBytes);
            read.put(name, bytes);
            if (read.values().stream().mapToLong(file -> file.length).sum() > Archive.MOST_BYTES) {
                throw new InputError("archive.limit.bytes", Archive.MOST_BYTES >> 20);
            }
            return bytes;
        }
    }

    /** Packs a page, a lesson's folder or a folder of lessons. If a lesson cannot be read, nothing is written. */
    public static LessonPack write(Path source, Path zip) {
        if (!String.valueOf(zip.getFileName()).matches("(?is).*\\.zip")) {
            throw new InputError("pack.extension").inFile(FileNames.show(zip));
        }
        if (!(LessonFolder.under(source).get(0) instanceof LessonFolder first)) {
            throw new InputError("pack.packed").inFile(FileNames.show(source));
        }
        var top = new LessonFolder(Files.isDirectory(source) ? source : first.folder());
        var tree = new NotingTree(top.folder(), top.files(), new TreeMap<>());
        List<LessonZip> sources = LessonFolder.under(source).stream()
                .map(lesson -> new LessonZip(tree, ((LessonFolder) lesson).pagesUnder(top.folder())))
                .toList();
        List<Lesson> lessons = sources.stream().map(Lesson::read).toList();
        lessons.forEach(LessonPack::readPictures);
        AtomicFile.write(zip, out -> {
            var entries = new ZipOutputStream(out);
            for (Map.Entry<String, byte[]> file : tree.read().entrySet()) {
                var entry = new ZipEntry(top.name().replaceFirst("^\\.+", "") + "/" + file.getKey());
                entry.setTimeLocal(TIME);
                entries.putNextEntry(entry);
                entries.write(file.getValue());
            }
            entries.close();
        });
        return new LessonPack(
                lessons,
                List.copyOf(tree.read().keySet()),
                tree.names().stream()
                        .filter(name -> !tree.read().containsKey(name))
                        .toList());
    }

    /** A picture that cannot be shown stops the packing, since nobody could mend it in the zip. */
    private static void readPictures(Lesson lesson) {
        lesson.pages().values().forEach(page -> {
            for (TextBlock.Picture picture : LessonTexts.pictures(page)) {
                try {
                    picture.read();
                } catch (InputError e) {
                    throw new InputError(picture.failure(e), page.file(), picture.line(), 0);
                }
            }
        });
    }
}
