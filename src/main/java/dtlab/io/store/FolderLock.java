package dtlab.io.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A folder that belongs to one window at a time. The system drops its lock when the process ends in any way, so a
 * folder that can be taken has no living owner.
 */
final class FolderLock {
    /** On POSIX, closing any channel to a file drops the process's lock on it, so our own are never opened twice. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel lock;

    private FolderLock(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    /** Nothing, if another window has the folder or it cannot be locked. */
    static Optional<FolderLock> take(Path folder) {
        if (!HELD.add(folder)) {
            return Optional.empty();
        }
        Optional<FolderLock> taken = Optional.empty();
        try {
            var candidate = new FolderLock(
                    folder,
                    FileChannel.open(
                            folder.resolve("lock"),
                            StandardOpenOption.CREATE,
                            StandardOpenOption.READ,
                            StandardOpenOption.WRITE));
            try {
                taken = Optional.ofNullable(candidate.lock.tryLock()).map(held -> candidate);
            } finally {
                if (taken.isEmpty()) {
                    candidate.lock.close();
                }
            }
        } catch (IOException unusable) {
            HELD.remove(folder);
            return Optional.empty();
        }
        if (taken.isEmpty()) {
            HELD.remove(folder);
        }
        return taken;
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    /** Lets go, and leaves the files for the next to take. */
    void release() {
        try {
            lock.close();
        } catch (IOException ignored) {
            // The lock ends with the process.
        }
        HELD.remove(folder);
    }

    /** The files go while the lock is held, so that no other window finds them half gone. */
    void remove() {
        try (Stream<Path> files = Files.list(folder)) {
            files.filter(file -> !file.endsWith("lock"))
                    .forEach(file -> file.toFile().delete());
        } catch (IOException | UncheckedIOException gone) {
            // What is left is cleared away at the next start.
        }
        release();
        file("lock").toFile().delete();
        folder.toFile().delete();
    }
}
