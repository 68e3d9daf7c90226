package dtlab.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An open file, with the version of it that was last read or written here. Any other version is someone else's work. */
public final class KnownFile {
    private final Path path;
    private volatile FileVersion version;

    public KnownFile(Path path, FileVersion version) {
        this.path = path;
        this.version = version;
    }

    /** Call this before reading the file, so that a change in between is noticed. */
    public static KnownFile asItIs(Path path) {
        return new KnownFile(path, FileVersion.of(path));
    }

    public Path path() {
        return path;
    }

    public FileVersion version() {
        return version;
    }

    public void setVersion(FileVersion taken) {
        version = taken;
    }

    /** Also by another spelling, or through a link. */
    public boolean isAt(Path other) {
        try {
            return Files.isSameFile(path, other);
        } catch (IOException missing) {
            return false;
        }
    }
}
