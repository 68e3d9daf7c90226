package dtlab.io.handin;

import dtlab.core.lesson.handin.HandIn;
import dtlab.core.text.InputError;
import dtlab.io.Archive;
import dtlab.io.FileErrors;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One file among a class's hand-ins. It is read when it is asked for.
 *
 * @param path from the folder or zip that was named, through any zips inside it, with {@code /} between the parts
 * @param content fails with an {@link InputError} if the file cannot be read
 */
public record Upload(String path, Supplier<byte[]> content) {
    /** A zip of zips of zips is what a platform makes of students who zip twice. */
    private static final int DEEPEST_ZIP = 3;

    static Upload unreadable(String path, InputError cause) {
        return new Upload(path, () -> {
            throw cause;
        });
    }

    /** All files in a folder and its folders, in a zip, or the one file that is named. Zips among them stay packed. */
    public static List<Upload> at(Path path) {
        if (Files.isDirectory(path)) {
            return inFolder(path, "");
        }
        String name = FileNames.show(Objects.requireNonNullElse(path.getFileName(), path));
        if (Archive.isNamedAsOne(name)) {
            return inZip(Archive.read(path), "");
        }
        byte[] bytes = TextFiles.bytes(path, Archive.MOST_BYTES);
        return Archive.isZip(bytes) ? inZip(Archive.read(path), "") : List.of(new Upload(name, () -> bytes));
    }

    private static List<Upload> inFolder(Path folder, String prefix) {
        var found = new ArrayList<Upload>();
        try (Stream<Path> listing = Files.list(folder)) {
            for (Path file : listing.sorted().toList()) {
                String name = FileNames.show(Objects.requireNonNull(file.getFileName()));
                if (Archive.isHidden(name)) {
                    continue;
                }
                if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                    found.addAll(inFolder(file, prefix + name + "/"));
                } else if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                    found.add(new Upload(prefix + name, () -> TextFiles.bytes(file, mostBytes(name))));
                } else {
                    // A pipe would wait for ever, and a link could lead out of the folder.
                    found.add(unreadable(prefix + name, new InputError("check.error.special")));
                }
            }
        } catch (IOException e) {
            found.add(unreadable(prefix, new InputError("error.read", FileErrors.cause(e))));
        }
        return found;
    }

    private static long mostBytes(String name) {
        return Archive.isNamedAsOne(name) ? Archive.MOST_BYTES : HandIn.MOST_BYTES;
    }

    private static List<Upload> inZip(Archive zip, String prefix) {
        return zip.entries().stream()
                .map(entry -> new Upload(prefix + entry.name(), () -> entry.bytes(mostBytes(entry.name()))))
                .toList();
    }

    /** Hands on this file or, if it is a zip, each file in it. Only one zip at each depth is in memory at a time. */
    public void unpack(Consumer<Upload> each) {
        unpack(each, DEEPEST_ZIP, new int[] {Archive.MOST_ENTRIES});
    }

    /** {@code filesLeft} is shared by all depths, so that a small zip cannot multiply into millions of files. */
    private void unpack(Consumer<Upload> each, int depthLeft, int[] filesLeft) {
        if (!Archive.isNamedAsOne(path)) {
            each.accept(this);
            return;
        }
        List<Upload> inside;
        try {
            if (depthLeft == 0) {
                throw new InputError("grade.error.deep", DEEPEST_ZIP);
            }
            inside = inZip(Archive.of(content.get()), path + "/");
            if (inside.isEmpty()) {
                throw new InputError("archive.empty");
            }
            filesLeft[0] -= inside.size();
            if (filesLeft[0] < 0) {
                throw new InputError("archive.limit.entries", Archive.MOST_ENTRIES);
            }
        } catch (InputError e) {
            each.accept(unreadable(path, e));
            return;
        }
        inside.forEach(upload -> upload.unpack(each, depthLeft - 1, filesLeft));
    }

    String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Whether its name promises work, so that it needs a row even if it holds none. Notepad adds the {@code .txt}. */
    boolean isNamedAsWork() {
        return name().isEmpty() || Archive.isNamedAsOne(path) || name().matches("(?is).*\\.json(\\.txt)?");
    }
}
