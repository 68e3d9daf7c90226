package dtlab.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.zip.CRC32C;

/** Tells one content of a file from another. A file's time cannot: many drives keep it to a second or two, and a copy may bring its own. */
public record FileVersion(long size, long checksum) {
    /** Of a path that holds no ordinary file. */
    public static final FileVersion MISSING = new FileVersion(-1, 0);

    private static final FileVersion UNREADABLE = new FileVersion(-2, 0);

    /** The largest file that is worth reading once a second. */
    private static final long MOST_POLLED_BYTES = 1 << 20;

    public static FileVersion of(byte[] content) {
        var sum = new CRC32C();
        sum.update(content);
        return new FileVersion(content.length, sum.getValue());
    }

    /** Reads the whole file. */
    public static FileVersion of(Path file) {
        return of(file, Long.MAX_VALUE);
    }

    /** For polling, and to be compared only with another glance: a large file is known by its time, its size and its identity. */
    public static FileVersion glance(Path file) {
        return of(file, MOST_POLLED_BYTES);
    }

    private static FileVersion of(Path file, long mostRead) {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            if (!facts.isRegularFile()) {
                return MISSING;
            }
            return facts.size() > mostRead
                    ? new FileVersion(facts.size(), Objects.hash(facts.lastModifiedTime(), facts.fileKey()))
                    : read(file);
        } catch (NoSuchFileException gone) {
            return MISSING;
        } catch (IOException e) {
            return UNREADABLE;
        }
    }

    private static FileVersion read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            var sum = new CRC32C();
            byte[] buffer = new byte[1 << 14];
            long size = 0;
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                sum.update(buffer, 0, count);
                size += count;
            }
            return new FileVersion(size, sum.getValue());
        }
    }
}
