package dtlab.io.store;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.ExperimentReader;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.text.InputError;
import dtlab.io.AtomicFile;
import dtlab.io.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The copies of unsaved experiments on disk, one {@link FolderLock} for each window. A copy is an ordinary experiment file,
 * whose first line is a comment that names the file it was opened from. No failure here stops the app.
 */
public final class RecoveryStore {
    private static final String NAME = "experiment.yaml";
    private static final String FROM = "# from: ";
    private static final String UUID_FORM = "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}";
    private static final long MOST_BYTES = 100L << 20;

    private final Path root;
    private @Nullable FolderLock own;
    private @Nullable FolderLock found;
    private boolean closed;

    public RecoveryStore(Path root) {
        this.root = root.toAbsolutePath();
    }

    /** Says whether the copy reached the disk. */
    public synchronized boolean keep(Experiment experiment, Optional<Path> from) {
        if (closed) {
            return false;
        }
        try {
            if (own == null || !Files.exists(own.file("lock"))) {
                drop();
                own = FolderLock.take(Files.createDirectories(
                                root.resolve(UUID.randomUUID().toString())))
                        .orElse(null);
            }
            if (own == null) {
                return false;
            }
            String text =
                    from.map(file -> FROM + file.toUri().toASCIIString() + "\n").orElse("")
                            + ExperimentWriter.yaml(experiment);
            AtomicFile.write(own.file(NAME), out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
            return true;
        } catch (IOException | InputError unwritable) {
            return false;
        }
    }

    /** Removes this window's copy. */
    public synchronized void drop() {
        if (own != null) {
            own.remove();
            own = null;
        }
    }

    /** Takes the newest copy whose window is gone. */
    public synchronized Optional<RecoveryCopy> find() {
        for (Path folder : closed || found != null ? List.<Path>of() : newestFirst()) {
            Optional<RecoveryCopy> offer = FolderLock.take(folder).flatMap(this::claim);
            if (offer.isPresent()) {
                return offer;
            }
        }
        return Optional.empty();
    }

    private List<Path> newestFirst() {
        try (Stream<Path> folders = Files.list(root)) {
            return folders.filter(folder -> String.valueOf(folder.getFileName()).matches(UUID_FORM)
                            && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS))
                    .map(folder ->
                            Map.entry(folder, folder.resolve(NAME).toFile().lastModified()))
                    .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                    .map(Map.Entry::getKey)
                    .toList();
        } catch (IOException | UncheckedIOException none) {
            return List.of();
        }
    }

    private Optional<RecoveryCopy> claim(FolderLock lock) {
        Path copy = lock.file(NAME);
        if (!Files.isRegularFile(copy)) {
            lock.remove();
            return Optional.empty();
        }
        try {
            String text = TextFiles.read(copy, MOST_BYTES);
            Instant written = Files.getLastModifiedTime(copy).toInstant();
            var offer = new RecoveryCopy(ExperimentReader.parse(text, NAME, null), origin(text, written), written);
            found = lock;
            return Optional.of(offer);
        } catch (IOException | InputError damaged) {
            // It stays, for a newer release or a text editor to read.
            lock.release();
            return Optional.empty();
        }
    }

    /** A file that has changed since the copy was made is not the copy's to save over. */
    private static Optional<Path> origin(String text, Instant written) {
        if (!text.startsWith(FROM)) {
            return Optional.empty();
        }
        try {
            Path file =
                    Path.of(URI.create(text.lines().findFirst().orElseThrow().substring(FROM.length())));
            return Files.getLastModifiedTime(file).toInstant().isAfter(written) ? Optional.empty() : Optional.of(file);
        } catch (IOException | IllegalArgumentException | java.nio.file.FileSystemNotFoundException gone) {
            return Optional.empty();
        }
    }

    /** The copy that was found becomes this window's own, so there is no moment without one. */
    public synchronized void adoptFound() {
        drop();
        own = found;
        found = null;
    }

    public synchronized void dropFound() {
        if (found != null) {
            found.remove();
            found = null;
        }
    }

    /** A copy that was found and not answered stays for the next start. */
    public synchronized void close() {
        closed = true;
        drop();
        if (found != null) {
            found.release();
            found = null;
        }
    }
}
