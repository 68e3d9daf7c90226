package dtlab.io.platform;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.UUID;

/**
 * Where JavaFX and JNA unpack their native libraries on Windows. They use the user's own folders, but Java cannot load a
 * library whose path is outside the system's code page, as with a Chinese account name on an English Windows.
 */
public final class WindowsLibraryFolder {
    private WindowsLibraryFolder() {}

    /** Where needed, sends both to the system's temporary folder, in which a new folder is private to its maker. */
    public static void choose() {
        try {
            String home = System.getProperty("user.home", "");
            // Windows may give this by an old short name, which Java spells out before it loads anything.
            Path temporary = Path.of(System.getProperty("java.io.tmpdir", "")).toRealPath();
            CharsetEncoder codePage = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"))
                    .newEncoder();
            String windows = System.getenv("SystemRoot");
            if (windows != null && !codePage.canEncode(home + temporary)) {
                String folder =
                        ownFolder(Path.of(windows, "Temp"), home, temporary).toString();
                System.getProperties().putIfAbsent("javafx.cachedir", folder);
                System.getProperties().putIfAbsent("jna.tmpdir", folder);
            }
        } catch (IOException | IllegalArgumentException unusable) {
            // What cannot be loaded is reported where it is needed.
        }
    }

    /** The same for each launch by one user, with an ASCII name. Code is loaded from it, so no one else may own it. */
    static Path ownFolder(Path shared, String home, Path ownTemporary) throws IOException {
        Path folder = shared.resolve("dtlab-" + UUID.nameUUIDFromBytes(home.getBytes(StandardCharsets.UTF_8)));
        if (!folder.toFile().mkdir()) {
            Path mine = Files.createTempFile(ownTemporary, "dtlab-", ".tmp");
            try {
                if (!Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(mine))) {
                    throw new IOException(folder + " belongs to another user");
                }
            } finally {
                Files.delete(mine);
            }
        }
        return folder;
    }
}
