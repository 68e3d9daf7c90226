package dtlab.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file that is still being written. Its writer holds a lock on it, which the system drops however the process ends, so
 * one that can be locked was left by a process that was killed.
 */
final class TemporaryFile implements AutoCloseable {
    private static final String NAME = "\\.dtlab-part-[0-9a-f]{16}\\.tmp";

    /** Covers the moments without a lock: after the file is made, and while {@link FileReplacement} tries to rename it. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    /** dtlab 1.0 takes no lock, so only their age shows that its files are left over. */
    private static final String UNLOCKED_NAME = "\\.dtlab-[0-9a-f]{12,16}\\.tmp";

    private static final Duration UNLOCKED_GRACE = Duration.ofDays(1);

    /** By name. They are removed on Ctrl-C; {@code deleteOnExit} would remember every file of a long session. */
    private static final Map<String, Path> UNFINISHED = new ConcurrentHashMap<>();

    static {
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> UNFINISHED.values().forEach(temp -> temp.toFile().delete())));
    }

    private final Path path;
    private final FileChannel channel;

    TemporaryFile(Path beside) throws IOException {
        String name = ".dtlab-part-"
                + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong()) + ".tmp";
        path = beside.resolveSibling(name);
        // Files.createTempFile would make a new file private to its owner.
        channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        UNFINISHED.put(name, path);
        // On a drive that has no locks this fails, and so does every attempt to clear the file away.
        tryLock(channel);
    }

    Path path() {
        return path;
    }

    FileChannel channel() {
        return channel;
    }

    /** Puts all of it on the disk and closes it, ready to be renamed. */
    void finish() throws IOException {
        channel.force(true);
        path.toFile().setLastModified(System.currentTimeMillis());
        channel.close();
    }

    /** Removes it, unless it has been renamed. */
    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            UNFINISHED.remove(String.valueOf(path.getFileName()));
            Files.deleteIfExists(path);
        }
    }

    /** Removes what killed processes have left in a folder. */
    static void clearLeftovers(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, ".dtlab-*.tmp")) {
            for (Path file : files) {
                if (isLeftOver(file)) {
                    file.toFile().delete();
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            // A folder may take files and yet not be listed.
        }
    }

    private static boolean isLeftOver(Path file) {
        String name = String.valueOf(file.getFileName());
        // On POSIX, closing any channel to a file drops the process's lock on it, so our own are never opened.
        if (!(name.matches(NAME) || name.matches(UNLOCKED_NAME))
                || UNFINISHED.containsKey(name)
                || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (FileChannel other = FileChannel.open(file, StandardOpenOption.WRITE)) {
            Instant limit = Instant.now().minus(name.matches(NAME) ? GRACE : UNLOCKED_GRACE);
            return Files.getLastModifiedTime(file).toInstant().isBefore(limit) && tryLock(other);
        } catch (IOException anothers) {
            return false;
        }
    }

    /** The lock is past any end of the file, because Windows keeps others from reading what is locked. */
    private static boolean tryLock(FileChannel channel) {
        try {
            return channel.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
        } catch (IOException | OverlappingFileLockException unavailable) {
            return false;
        }
    }
}
