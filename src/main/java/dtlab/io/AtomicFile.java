package dtlab.io;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.Optional;

/** Writes a file completely or not at all: into a temporary file beside it, which then takes its place. */
public final class AtomicFile {
    /** As many links in a row as Linux follows. */
    private static final int LINKS = 40;

    /** What goes into the file. It may close the stream, and need not. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path file, Content content) {
        try {
            Path target = followLinks(file.toAbsolutePath());
            Optional<String> obstacle = obstacle(target);
            if (obstacle.isPresent()) {
                throw new InputError("error.write", Message.of(obstacle.get())).inFile(FileNames.show(file));
            }
            replace(target, content);
        } catch (IOException e) {
            throw new InputError("error.write", FileErrors.cause(e)).inFile(FileNames.show(file));
        } catch (UncheckedIOException e) {
            throw new InputError("error.write", FileErrors.cause(Objects.requireNonNull(e.getCause())))
                    .inFile(FileNames.show(file));
        }
    }

    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int i = 0; i < LINKS && Files.isSymbolicLink(target); i++) {
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** The key of the reason why nothing may be put at this path. */
    private static Optional<String> obstacle(Path target) {
        if (Files.isDirectory(target)) {
            return Optional.of("error.io.folder");
        }
        if (Files.isRegularFile(target)) {
            return Files.isWritable(target) ? Optional.empty() : Optional.of("error.io.denied");
        }
        if (Files.exists(target) || Files.isSymbolicLink(target)) {
            return Optional.of("error.io.special");
        }
        return Files.isDirectory(target.resolveSibling("")) ? Optional.empty() : Optional.of("error.io.parent");
    }

    private static void replace(Path target, Content content) throws IOException {
        // First to free the room that they take, and again for one that was too new to be sure of.
        TemporaryFile.clearLeftovers(target.resolveSibling(""));
        try (var temp = new TemporaryFile(target)) {
            copyPermissions(target, temp.path());
            var out = new BufferedOutputStream(Channels.newOutputStream(temp.channel()), 1 << 16) {
                @Override
                public void close() throws IOException {
                    flush();
                }
            };
            content.writeTo(out);
            out.flush();
            temp.finish();
            FileReplacement.move(temp.path(), target);
        }
        TemporaryFile.clearLeftovers(target.resolveSibling(""));
    }

    private static void copyPermissions(Path target, Path temp) throws IOException {
        var old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (old != null && Files.exists(target)) {
            var permissions = old.readAttributes().permissions();
            // A memory stick refuses to set permissions, but there they are all alike.
            if (!permissions.equals(Files.getPosixFilePermissions(temp))) {
                Files.setPosixFilePermissions(temp, permissions);
            }
        }
    }
}
