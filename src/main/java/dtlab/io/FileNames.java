package dtlab.io;

import dtlab.core.text.Encodings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.*;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * File names to and from text. Under {@code LANG=C}, as in cron jobs and containers, Java on Linux takes names to be
 * ASCII and can neither open nor print a Chinese one. There they are taken as UTF-8, by way of URIs, which keep bytes.
 * A name in a code page, as {@code unzip} leaves those from Windows, is shown and found by what it says in that code page.
 */
public final class FileNames {
    /** Only there is a name any string of bytes. */
    private static final boolean LINUX = "Linux".equals(System.getProperty("os.name"));

    private static final boolean ASCII =
            LINUX && Set.of("ANSI_X3.4-1968", "US-ASCII").contains(System.getProperty("sun.jnu.encoding", ""));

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
        if (!LINUX || name.indexOf(0) >= 0 || name.chars().allMatch(c -> c < 0x80 && c != '%')) {
            return folder.resolve(name);
        }
        Path path = name.startsWith("/") ? Path.of("/") : folder;
        for (String part : name.split("/", -1)) {
            if (!part.isEmpty()) {
                Path plain = child(path, part);
                path = Files.notExists(plain, LinkOption.NOFOLLOW_LINKS)
                        ? shownAs(path, part).orElse(plain)
                        : plain;
            }
        }
        return path;
    }

    private static Path child(Path folder, String name) {
        if (!ASCII) {
            return folder.resolve(name);
        }
        String escaped = HexFormat.of().withPrefix("%").formatHex(name.getBytes(StandardCharsets.UTF_8));
        return folder.resolve(Path.of(URI.create("file:///" + escaped)).getFileName());
    }

    /** The file in a folder whose name is in a code page, and says this there. */
    private static Optional<Path> shownAs(Path folder, String name) {
        try (Stream<Path> listing = Files.list(folder)) {
            return listing.filter(file -> String.valueOf(file.getFileName()).indexOf(LOST) >= 0
                            && lastName(file).equals(name))
                    .findFirst();
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }

    /** A path as the user would write it. */
    public static String show(Path path) {
        if (!LINUX || path.toString().indexOf(LOST) < 0) {
            return path.toString();
        }
        Path brief = HERE.isAbsolute() && path.startsWith(HERE) && !path.equals(HERE)
                ? path.subpath(HERE.getNameCount(), path.getNameCount())
                : path;
        var parts = new ArrayList<String>();
        for (Path at = path; parts.size() < brief.getNameCount(); at = at.resolveSibling("")) {
            parts.add(0, lastName(at));
        }
        return (brief.isAbsolute() ? "/" : "") + String.join("/", parts);
    }

    private static String lastName(Path path) {
        byte[] name = bytes(Objects.requireNonNull(path.getFileName()));
        return TextFiles.strictly(name, Encodings.UTF_8).orElseGet(() -> {
            String guess = decoded(name);
            // Its neighbour may have the same name in UTF-8.
            return Files.exists(child(path.resolveSibling(""), guess), LinkOption.NOFOLLOW_LINKS)
                    ? TextFiles.name(name, Optional.empty())
                    : guess;
        });
    }

    private static String decoded(byte[] name) {
        return TextFiles.name(name, TextFiles.charsetOfNames(name));
    }

    /** A path as the system has it, with forward slashes, for tools that compare bytes. */
    public static byte[] bytes(Path path) {
        if (!LINUX || path.toString().indexOf(LOST) < 0) {
            return path.toString()
                    .replace(path.getFileSystem().getSeparator(), "/")
                    .getBytes(StandardCharsets.UTF_8);
        }
        String escaped = Path.of("/").resolve(path).toUri().getRawPath().replaceFirst("/$", "");
        return URLDecoder.decode(
                        escaped.substring(path.isAbsolute() ? 0 : 1).replace("+", "%2B"), StandardCharsets.ISO_8859_1)
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    /** The program's arguments, with the characters that Java lost taken from the system's own copy. */
    public static String[] restored(String[] arguments) {
        if (!LINUX || String.join("", arguments).indexOf(LOST) < 0) {
            return arguments;
        }
        try {
            String all = new String(Files.readAllBytes(Path.of("/proc/self/cmdline")), StandardCharsets.ISO_8859_1);
            // Each word ends in a zero, so the last piece is empty.
            String[] words = all.split("\0", -1);
            String[] last = Arrays.copyOfRange(
                    words, Math.max(0, words.length - 1 - arguments.length), Math.max(0, words.length - 1));
            // They differ if the arguments came from a file of Java's own options.
            return asciiOf(last).equals(asciiOf(arguments))
                    ? Arrays.stream(last).map(FileNames::decodedWord).toArray(String[]::new)
                    : arguments;
        } catch (IOException e) {
            return arguments;
        }
    }

    /** Each folder of a path can have an encoding of its own. */
    private static String decodedWord(String bytes) {
        return Arrays.stream(bytes.split("/", -1))
                .map(part -> decoded(part.getBytes(StandardCharsets.ISO_8859_1)))
                .collect(Collectors.joining("/"));
    }

    private static String asciiOf(String[] words) {
        return String.join("\0", words).replaceAll("\\P{ASCII}", "");
    }

    /** The empty path, unless Java has lost the folder's name, and with it the meaning of every relative path. */
    private static Path workingFolder() {
        try {
            return LINUX && System.getProperty("user.dir", "").indexOf(LOST) >= 0
                    ? Files.readSymbolicLink(Path.of("/proc/self/cwd"))
                    : Path.of("");
        } catch (IOException e) {
            return Path.of("");
        }
    }
}
