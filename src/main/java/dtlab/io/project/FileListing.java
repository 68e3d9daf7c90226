package dtlab.io.project;

import dtlab.core.format.ScriptTexts;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.text.ForeignFile;
import dtlab.core.text.InputError;
import dtlab.io.Archive;
import dtlab.io.FileErrors;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import dtlab.io.handin.Account;
import dtlab.io.handin.Upload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files in a folder or a zip, and in the folders and zips inside it, in name order. No link is followed. */
final class FileListing {
    /** Besides {@code .rule} and the languages' own, the extensions under which code is handed in. */
    static final Set<String> PASTED = Set.of("", "txt", "java", "c", "cpp");

    /** What is unpacked from one zip and all zips in it. Each zip also has the limits of an {@link Archive}. */
    private static final long MOST_UNPACKED_BYTES = 1L << 30;

    private static final long MOST_KEPT_BYTES = 128 << 20;
    private static final int MOST_FILES = 200_000;

    /** A report lies this near the top of its zip. Deeper files that are not named as code stay packed. */
    private static final int DEEPEST_REPORT = 2;

    /**
     * @param place its path from the folder that was given, with forward slashes
     * @param isClosed it is a folder or an archive that could not be opened
     */
    record Item(String place, CodeFile file, long size, boolean isClosed) {
        String name() {
            return place.substring(place.lastIndexOf('/') + 1);
        }

        String extension() {
            return FileListing.extension(name());
        }
    }

    private final List<Item> items = new ArrayList<>();
    private long unpackedBytes;
    private long keptBytes;

    private FileListing() {}

    /** An {@link InputError} means that a zip which was given cannot be read at all. */
    static List<Item> of(Path given) {
        var listing = new FileListing();
        if (Files.isDirectory(given)) {
            listing.addFolder(given, "", null);
        } else {
            listing.addZip(given, "");
        }
        return byStudent(listing.items);
    }

    private void addFolder(Path folder, String prefix, @Nullable ProjectRoot outer) {
        try (Stream<Path> listing = Files.list(folder)) {
            List<Path> paths = listing.filter(path -> !Archive.isHidden(String.valueOf(path.getFileName())))
                    .sorted(Comparator.comparing(FileListing::name))
                    .toList();
            ProjectRoot root = ProjectRoot.of(
                    CodeFolder.slashed(folder),
                    paths.stream().map(FileListing::name).toList(),
                    outer);
            for (Path path : paths) {
                String place = prefix + name(path);
                String shown = FileNames.show(path);
                if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                    addFolder(path, place + "/", root);
                } else if (!Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
                    // A pipe would wait for ever, and a link could quote a file from outside the folder.
                    items.add(new Item(
                            place, CodeFile.unreadable(shown, new InputError("check.error.special")), 0, false));
                } else if (Archive.isNamedAsOne(place)
                        && root.evidence() != ProjectRoot.Evidence.EDITOR
                        && !ForeignCode.byPath(place)) {
                    addZipOrItsError(path, place);
                } else {
                    items.add(new Item(
                            place, CodeFile.onDisk(shown, path), path.toFile().length(), false));
                }
            }
        } catch (IOException e) {
            var cause = new InputError("error.read", FileErrors.cause(e));
            items.add(new Item(
                    prefix.replaceFirst("/$", ""), CodeFile.unreadable(FileNames.show(folder), cause), 0, true));
        }
    }

    private static String name(Path path) {
        String shown = FileNames.show(path);
        return shown.substring(shown.lastIndexOf(path.getFileSystem().getSeparator()) + 1);
    }

    private void addZipOrItsError(Path zip, String place) {
        int before = items.size();
        try {
            addZip(zip, place + "/");
        } catch (InputError e) {
            items.subList(before, items.size()).clear();
            items.add(new Item(place, CodeFile.unreadable(FileNames.show(zip), e), 0, true));
        }
    }

    private void addZip(Path zip, String prefix) {
        List<Upload> uploads = Upload.at(zip);
        if (uploads.isEmpty()) {
            throw new InputError("archive.empty");
        }
        unpackedBytes = 0;
        for (Upload upload : uploads) {
            upload.unpack(file -> {
                items.add(read(zip, prefix, file));
                if (items.size() > MOST_FILES || keptBytes > MOST_KEPT_BYTES || unpackedBytes > MOST_UNPACKED_BYTES) {
                    throw new InputError("archive.limit.code", MOST_KEPT_BYTES >> 20, MOST_FILES);
                }
            });
        }
    }

    /** Only code is kept, so that one student's zip is in memory at a time. */
    private Item read(Path zip, String prefix, Upload file) {
        String path = file.path();
        long size = 0;
        try {
            String inOwnZip = path.replaceFirst("(?is).*\\.zip/", "");
            boolean isCode = ScriptCatalog.languageOfFile(path).isPresent()
                    || extension(path).equals("rule")
                    || PASTED.contains(extension(path));
            if (!Archive.isNamedAsOne(path)
                    && (ForeignCode.byPath(path) || (!isCode && inOwnZip.split("/", -1).length > DEEPEST_REPORT))) {
                throw new InputError("archive.asset");
            }
            byte[] bytes = file.content().get();
            size = bytes.length;
            unpackedBytes += size;
            ForeignFile.refuse(bytes);
            if (size > ScriptTexts.MOST_BYTES) {
                throw TextFiles.tooLarge(ScriptTexts.MOST_BYTES);
            }
            keptBytes += size;
            return new Item(prefix + path, CodeFile.inZip(zip, path, bytes), size, false);
        } catch (InputError e) {
            return new Item(
                    prefix + path,
                    CodeFile.unreadable(FileNames.show(zip) + "/" + path, e),
                    size,
                    Archive.isNamedAsOne(path));
        }
    }

    static String extension(String path) {
        int dot = path.lastIndexOf('.');
        return dot > path.lastIndexOf('/') ? path.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
    }

    /**
     * Canvas and Blackboard put a whole class into one folder, with each student's name before each file's. Where most of a folder's
     * files are named so, each student's get a folder, as in Moodle, and their own names back, so that they can import each other.
     */
    private static List<Item> byStudent(List<Item> items) {
        var numbers = new HashMap<Account, Integer>();
        var lead = new HashMap<String, Integer>();
        items.forEach(item -> lead.merge(
                CodeFolder.parent(item.place()), Account.in(item.name()).isPresent() ? 1 : -1, Integer::sum));
        return items.stream()
                .map(item -> Account.in(item.name())
                        .filter(account -> lead.getOrDefault(CodeFolder.parent(item.place()), 0) > 0)
                        .map(account -> new Item(
                                item.place()
                                                .substring(
                                                        0,
                                                        item.place().length()
                                                                - item.name().length()) + "student_"
                                        + numbers.computeIfAbsent(account, first -> numbers.size())
                                        + "_assignsubmission_/" + Account.ownName(item.name()),
                                item.file(),
                                item.size(),
                                item.isClosed()))
                        .orElse(item))
                .toList();
    }
}
