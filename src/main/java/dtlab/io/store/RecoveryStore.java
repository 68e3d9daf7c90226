package dtlab.io.store;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.ExperimentReader;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.text.InputError;
import dtlab.io.AtomicFile;
import dtlab.io.FileVersion;
import dtlab.io.KnownFile;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The copies of unsaved experiments on disk, one {@link FolderLock} for each window. A copy is an ordinary experiment file,
 * whose first two lines are comments that name the file it was opened from, and its version then. No failure here stops the app.
 */
public final class RecoveryStore {
    private static final String NAME = "experiment.yaml";
    private static final String FROM = "# from: ";
    private static final String UUID_FORM = "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}";
    private static final Pattern VERSION = Pattern.compile("# version: (-?\\d{1,18}) (\\d{1,18})");

    private final Path root;
    private @Nullable FolderLock own;
    private @Nullable FolderLock found;
    private boolean closed;

    public RecoveryStore(Path root) {
        this.root = root.toAbsolutePath();
    }

    /** Says whether the copy reached the disk. */
    public synchronized boolean keep(Experiment experiment, Optional<KnownFile> from) {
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
            String text = from.map(RecoveryStore::heading).orElse("") + ExperimentWriter.yaml(experiment);
            AtomicFile.write(own.file(NAME), out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
            return true;
        } catch (IOException | InputError unwritable) {
            return false;
        }
    }

    private static String heading(KnownFile file) {
        FileVersion version = file.version();
        return FROM + file.path().toUri().toASCIIString() + "\n# version: " + version.size() + " " + version.checksum()
                + "\n";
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
            String text = TextFiles.read(copy, Long.MAX_VALUE);
            Instant written = Files.getLastModifiedTime(copy).toInstant();
            var offer = new RecoveryCopy(ExperimentReader.parseOwn(text), origin(text, written), written);
            found = lock;
            return Optional.of(offer);
        } catch (IOException | InputError | OutOfMemoryError unreadable) {
            // It stays, for a newer release, a start with more memory or a text editor to read.
            lock.release();
            return Optional.empty();
        }
    }

    /** dtlab 1.0 noted no version. There, a file that has changed since the copy was made is not the copy's to save over. */
    private static Optional<KnownFile> origin(String text, Instant written) {
        if (!text.startsWith(FROM)) {
            return Optional.empty();
        }
        try {
            Path file =
                    Path.of(URI.create(text.lines().findFirst().orElseThrow().substring(FROM.length())));
            Matcher version = VERSION.matcher(text.lines().skip(1).findFirst().orElse(""));
            if (version.matches()) {
                return Optional.of(new KnownFile(
                        file, new FileVersion(Long.parseLong(version.group(1)), Long.parseLong(version.group(2)))));
            }
            return Files.getLastModifiedTime(file).toInstant().isAfter(written)
                    ? Optional.empty()
                    : Optional.of(KnownFile.asItIs(file));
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
