package dtlab.io;

import dtlab.core.text.ForeignFile;
import dtlab.core.text.InputError;
import dtlab.core.text.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The files in a zip, held in memory. Nothing is written to disk, so no name in it can do harm. A file is unpacked
 * when it is asked for, and one that is damaged fails alone.
 */
public final class Archive {
    public static final int MOST_ENTRIES = 20_000;

    /** The zip itself, and also all its files when unpacked. */
    public static final long MOST_BYTES = 256 << 20;

    /** A larger file is never unpacked, and does not count towards {@link #MOST_BYTES}. */
    public static final long MOST_ENTRY_BYTES = 64 << 20;

    private final List<Entry> entries;

    /** One file of a zip. */
    public static final class Entry {
        private final String name;
        private final ZipRecord stored;

        private Entry(String name, ZipRecord stored) {
            this.name = name;
            this.stored = stored;
        }

        /** Its folders and name, joined by {@code /}, with no drive, {@code .} or {@code ..} among them. */
        public String name() {
            return name;
        }

        /** An {@link InputError}, with no file name, says if it is larger than {@code maxBytes}, encrypted or damaged. */
        public byte[] bytes(long maxBytes) {
            long most = Math.min(maxBytes, MOST_ENTRY_BYTES);
            if (stored.size() > most) {
                throw TextFiles.tooLarge(most);
            }
            return stored.unpack();
        }
    }

    private Archive(List<Entry> entries) {
        this.entries = entries;
    }

    /** Every failure is an {@link InputError} with the file's name. */
    public static Archive read(Path file) {
        try {
            return of(TextFiles.bytes(file, MOST_BYTES));
        } catch (InputError e) {
            throw e.inFile(FileNames.show(file));
        }
    }

    /** An {@link InputError} says why these bytes are no zip of files, or which limit they pass. */
    public static Archive of(byte[] zip) {
        foreignKind(zip).ifPresent(kind -> {
            throw new InputError("archive.foreign", kind);
        });
        var entries = new ArrayList<Entry>();
        long unpacked = 0;
        for (ZipRecord stored : ZipRecord.all(zip)) {
            String name = stored.name().replace('\\', '/');
            List<String> parts = Arrays.stream(
                            name.replaceFirst("^[A-Za-z]:", "").split("/", -1))
                    .filter(part -> !part.matches("\\.{0,2}"))
                    .toList();
            if (!name.endsWith("/") && !parts.isEmpty() && parts.stream().noneMatch(Archive::isHidden)) {
                entries.add(new Entry(String.join("/", parts), stored));
                unpacked += stored.size() > MOST_ENTRY_BYTES ? 0 : stored.size();
            }
        }
        if (unpacked > MOST_BYTES) {
            throw new InputError("archive.limit.bytes", MOST_BYTES >> 20);
        }
        entries.sort(Comparator.comparing(Entry::name));
        return new Archive(List.copyOf(entries));
    }

    /** In the order of their names, without folders and {@linkplain #isHidden hidden} files. Two may share a name. */
    public List<Entry> entries() {
        return entries;
    }

    /** Whether a file or folder of this name is one that systems and editors leave behind. */
    public static boolean isHidden(String name) {
        return name.matches("(?si)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini");
    }

    /** Whether a file is named as an archive, of any kind: {@link #read} explains those that it cannot open. */
    public static boolean isNamedAsOne(String name) {
        return name.toLowerCase(Locale.ROOT).matches("(?s).*\\.(zip|rar|7z|tar|tgz|gz)");
    }

    /** Whether bytes start as a zip of files does, and not as a document that is saved as a zip. */
    public static boolean isZip(byte[] bytes) {
        return ForeignFile.of(bytes)
                .filter(file -> file.group() == ForeignFile.Group.ZIP)
                .isPresent();
    }

    /** What a file is, such as "a Word document", if its bytes show it to be neither text nor a zip. */
    public static Optional<Text> foreignKind(byte[] bytes) {
        return ForeignFile.of(bytes)
                .filter(file -> file.group() != ForeignFile.Group.ZIP)
                .map(ForeignFile::kind);
    }
}
