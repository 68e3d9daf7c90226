package dtlab.io.store;

import dtlab.core.player.state.KeyValueStore;
import dtlab.core.text.InputError;
import dtlab.io.AtomicFile;
import dtlab.io.FileVersion;
import dtlab.io.TextFiles;
import java.io.IOException;
import java.io.StringReader;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * A small file of the user's settings or progress, which several windows may share: each writes only the keys that it has
 * changed. A failed write never stops the app, and keys that this release does not know are kept.
 */
public final class PropertiesFile implements KeyValueStore {
    private static final long MOST_BYTES = 16 << 20;

    /** A window that holds the lock for longer than these tries take has hung, and is not waited for. */
    private static final int LOCK_TRIES = 200;

    private static final long LOCK_PAUSE_NANOS = 5_000_000;

    /** A file's lock keeps out other processes only. */
    private static final Object WRITING = new Object();

    private final Path file;
    private final Properties values = new Properties();

    /** The changes that have not reached the disk. */
    private final Map<String, String> unwritten = new HashMap<>();

    private FileVersion seen = FileVersion.MISSING;
    private boolean damaged;
    private boolean hasNews;

    public PropertiesFile(Path file) {
        this.file = file;
        refresh();
    }

    @Override
    public boolean catchUp() {
        refresh();
        boolean had = hasNews;
        hasNews = false;
        return had;
    }

    private void refresh() {
        FileVersion now = FileVersion.glance(file);
        if (now.equals(seen)) {
            return;
        }
        seen = now;
        hasNews = true;
        damaged = false;
        if (!now.equals(FileVersion.MISSING)) {
            load();
        }
    }

    /** Of a damaged file, the lines before the damage are added to what is known. */
    private void load() {
        var stored = new Properties();
        try {
            stored.load(new StringReader(TextFiles.read(file, MOST_BYTES)));
            values.keySet().retainAll(stored.keySet());
        } catch (IOException | InputError | IllegalArgumentException e) {
            damaged = true;
        }
        values.putAll(stored);
        apply(unwritten);
    }

    private void apply(Map<String, String> changes) {
        changes.forEach((key, value) -> values.compute(key, (same, old) -> value.isEmpty() ? null : value));
    }

    /** Where this user's files go: {@code DTLAB_HOME}, or the usual place on this system. */
    public static Path home() {
        String chosen = System.getenv("DTLAB_HOME");
        if (chosen != null && !chosen.isBlank()) {
            return Path.of(chosen);
        }
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        Path user = Path.of(System.getProperty("user.home", "."));
        if (system.startsWith("mac")) {
            return user.resolve("Library/Application Support/dtlab");
        }
        String base = System.getenv(system.startsWith("windows") ? "APPDATA" : "XDG_CONFIG_HOME");
        return (base == null || base.isBlank() ? user.resolve(".config") : Path.of(base)).resolve("dtlab");
    }

    @Override
    public String get(String key, String standard) {
        return values.getProperty(key, standard);
    }

    @Override
    public Set<String> keys() {
        return values.stringPropertyNames();
    }

    @Override
    public boolean putAll(Map<String, String> changes) {
        refresh();
        if (unwritten.isEmpty()
                && changes.entrySet().stream()
                        .allMatch(change -> change.getValue().equals(get(change.getKey(), "")))) {
            return true;
        }
        unwritten.putAll(changes);
        apply(changes);
        try {
            Files.createDirectories(file.toAbsolutePath().resolve("..").normalize());
            synchronized (WRITING) {
                try (FileChannel lock =
                        FileChannel.open(beside(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    waitFor(lock);
                    refresh();
                    save();
                }
            }
            return true;
        } catch (IOException | InputError unwritable) {
            return false;
        }
    }

    private static void waitFor(FileChannel lock) {
        try {
            for (int i = 0; i < LOCK_TRIES && lock.tryLock() == null; i++) {
                LockSupport.parkNanos(LOCK_PAUSE_NANOS);
            }
        } catch (IOException noLocks) {
            // Some network drives have none, and saving matters more.
        }
    }

    private void save() throws IOException {
        if (damaged) {
            Files.copy(file, beside(".damaged"), StandardCopyOption.REPLACE_EXISTING);
        }
        values.putIfAbsent("format", "1");
        AtomicFile.write(file, out -> values.store(out, "dtlab"));
        unwritten.clear();
        damaged = false;
        seen = FileVersion.glance(file);
    }

    private Path beside(String ending) {
        return file.resolveSibling(file.getFileName() + ending);
    }
}
