package dtlab.io.store;

import dtlab.core.player.state.KeyValueStore;
import dtlab.core.text.InputError;
import dtlab.io.AtomicFile;
import dtlab.io.TextFiles;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;

/**
 * A small file of the user's settings or progress. A damaged file reads as empty, a failed write never stops the app,
 * and keys that this release does not know are kept.
 */
public final class PropertiesFile implements KeyValueStore {
    private static final long MOST_BYTES = 16 << 20;

    private final Path file;
    private final Properties values = new Properties();

    public PropertiesFile(Path file) {
        this.file = file;
        load();
    }

    private void load() {
        try {
            if (Files.isRegularFile(file)) {
                values.load(new StringReader(TextFiles.read(file, MOST_BYTES)));
            }
        } catch (IOException | InputError | IllegalArgumentException damaged) {
            // The lines before the damage are kept.
        }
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
        if (changes.entrySet().stream().allMatch(change -> change.getValue().equals(get(change.getKey(), "")))) {
            return true;
        }
        // Another window may have written since.
        load();
        changes.forEach((key, value) -> values.compute(key, (same, old) -> value.isEmpty() ? null : value));
        return save();
    }

    private boolean save() {
        values.putIfAbsent("format", "1");
        try {
            Files.createDirectories(file.toAbsolutePath().resolve("..").normalize());
            AtomicFile.write(file, out -> values.store(out, "dtlab"));
            return true;
        } catch (IOException | InputError unwritable) {
            return false;
        }
    }
}
