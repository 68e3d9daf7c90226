package dtlab.io;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/**
 * File names to and from text. Under {@code LANG=C}, as in cron jobs and containers, Java on Linux takes names to be
 * ASCII and can neither open nor print a Chinese one. There they are taken as UTF-8, by way of URIs, which keep bytes.
 */
public final class FileNames {
    private static final boolean ASCII = "Linux".equals(System.getProperty("os.name"))
            && Set.of("ANSI_X3.4-1968", "US-ASCII").contains(System.getProperty("sun.jnu.encoding", ""));

    /** What Java makes of a byte that it cannot decode. */
    private static final char LOST = 0xFFFD;

    private static final Path HERE = workingFolder();

    private FileNames() {}

    /** A name from the command line, relative to the working folder. It may throw {@link InvalidPathException}. */
    public static Path path(String name) {
        return resolve(HERE, name);
    }

    /** A name relative to a folder. It may throw {@link InvalidPathException}. */
    public static Path resolve(Path folder, String name) {
        if (!ASCII || name.indexOf(0) >= 0 || name.chars().allMatch(c -> c < 0x80)) {
            return folder.resolve(name);
        }
        Path path = name.startsWith("/") ? Path.of("/") : folder;
        for (String part : name.split("/", -1)) {
            if (!part.isEmpty()) {
                String escaped = HexFormat.of().withPrefix("%").formatHex(part.getBytes(StandardCharsets.UTF_8));
                path = path.resolve(Path.of(URI.create("file:///" + escaped)).getFileName());
            }
        }
        return path;
    }

    /** A path as the user would write it. */
    public static String show(Path path) {
        if (!ASCII || path.toString().indexOf(LOST) < 0) {
            return path.toString();
        }
        Path brief = HERE.isAbsolute() && path.startsWith(HERE) && !path.equals(HERE)
                ? path.subpath(HERE.getNameCount(), path.getNameCount())
                : path;
        String whole = Path.of("/").resolve(brief).toUri().getPath().replaceFirst("/$", "");
        return brief.isAbsolute() ? whole : whole.substring(1);
    }

    /** The program's arguments, with the characters that Java lost taken from the system's own copy. */
    public static String[] restored(String[] arguments) {
        if (!ASCII || String.join("", arguments).indexOf(LOST) < 0) {
            return arguments;
        }
        try {
            String all = new String(Files.readAllBytes(Path.of("/proc/self/cmdline")), StandardCharsets.UTF_8);
            // Each word ends in a zero, so the last piece is empty.
            String[] words = all.split("\0", -1);
            String[] last = Arrays.copyOfRange(
                    words, Math.max(0, words.length - 1 - arguments.length), Math.max(0, words.length - 1));
            // They differ if the arguments came from a file of Java's own options.
            return asciiOf(last).equals(asciiOf(arguments)) ? last : arguments;
        } catch (IOException e) {
            return arguments;
        }
    }

    private static String asciiOf(String[] words) {
        return String.join("\0", words).replaceAll("\\P{ASCII}", "");
    }

    /** The empty path, unless Java has lost the folder's name, and with it the meaning of every relative path. */
    private static Path workingFolder() {
        try {
            return ASCII && System.getProperty("user.dir", "").indexOf(LOST) >= 0
                    ? Files.readSymbolicLink(Path.of("/proc/self/cwd"))
                    : Path.of("");
        } catch (IOException e) {
            return Path.of("");
        }
    }
}
