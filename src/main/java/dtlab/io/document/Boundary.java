package dtlab.io.document;

import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.io.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/**
 * The folder within which an experiment, a lesson or a talk reads freely. Every path that one names passes here before it is
 * touched.
 *
 * @param owner the file or folder that questions and warnings name
 */
record Boundary(Path folder, Path owner, OutsideFiles outside) {
    /** As many links in a row as Windows follows. */
    private static final int LINKS = 63;

    static Boundary ofFile(Path file, OutsideFiles outside) {
        return new Boundary(file.toAbsolutePath().resolveSibling(""), file, outside);
    }

    /** Gives the path back if it may be read, or if nothing is there. Else it throws an {@link InputError}. */
    Path admit(Path path) {
        if (Files.exists(local(path))) {
            Path target = real(path);
            if (!target.startsWith(real(folder)) && !outside.allows(owner, target)) {
                throw new InputError("disk.outside.refused", Names.oneLine(FileNames.show(target)));
            }
        }
        return path;
    }

    /** Gives the path back, unless merely looking at it would have Windows contact another computer. */
    Path local(Path path) {
        if (leadsToShare(folder, path)) {
            throw new InputError("disk.network");
        }
        return path;
    }

    /** Follows the links in a path one by one, and stops before any network share but the one that the folder itself is on. */
    static boolean leadsToShare(Path folder, Path path) {
        Path home = folder.toAbsolutePath().normalize();
        Path whole = path.toAbsolutePath().normalize();
        for (int i = 0; i < LINKS; i++) {
            Path root = Objects.requireNonNull(whole.getRoot());
            if (root.toString().startsWith("\\\\") && !root.equals(home.getRoot())) {
                return true;
            }
            Optional<Path> next = throughFirstLink(whole.startsWith(home) ? home : root, whole);
            if (next.isEmpty()) {
                break;
            }
            whole = next.get();
        }
        return false;
    }

    /** The path with its first link below {@code start} replaced by that link's target. Empty if it has none. */
    private static Optional<Path> throughFirstLink(Path start, Path whole) {
        Path done = start;
        for (int i = start.getNameCount(); i < whole.getNameCount(); i++) {
            done = done.resolve(whole.getName(i));
            if (Files.isSymbolicLink(done)) {
                try {
                    Path target = done.resolveSibling(Files.readSymbolicLink(done));
                    return Optional.of(target.resolve(done.relativize(whole)).normalize());
                } catch (IOException gone) {
                    break;
                }
            }
        }
        return Optional.empty();
    }

    /** A pipe behind a link has no real path, and is known by the link's. */
    private static Path real(Path path) {
        try {
            return path.toAbsolutePath().toRealPath();
        } catch (IOException e) {
            return path.toAbsolutePath().normalize();
        }
    }
}
