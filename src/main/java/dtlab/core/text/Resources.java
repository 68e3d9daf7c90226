package dtlab.core.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** The files that come with dtlab. The core reads nothing else, and reads them only through this class. */
public final class Resources {
    private static Function<String, Optional<String>> texts =
            path -> bytes(path).map(content -> new String(content, StandardCharsets.UTF_8));

    private Resources() {}

    /** A web page has no jar. It calls this first, so that {@link #text} reads the files that the page carries. */
    public static void readTextsFrom(Function<String, Optional<String>> source) {
        texts = source;
    }

    /** A file by its path under {@code dtlab/} in the jar. The caller closes the stream. */
    public static InputStream open(String path) {
        return Objects.requireNonNull(Resources.class.getResourceAsStream("/dtlab/" + path), path);
    }

    /** Empty if there is no such file. */
    public static Optional<byte[]> bytes(String path) {
        try (InputStream in = Resources.class.getResourceAsStream("/dtlab/" + path)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A UTF-8 file. Its lines end in \n, also if it was checked out on Windows. */
    public static String text(String path) {
        return Objects.requireNonNull(texts.apply(path).orElse(null), path).replace("\r\n", "\n");
    }
}
