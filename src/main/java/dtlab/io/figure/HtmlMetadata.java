package dtlab.io.figure;

import dtlab.core.text.InputError;
import dtlab.io.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** Finds the experiment in a live figure, where it is gzip in base64 inside a {@code script} element. */
public final class HtmlMetadata {
    /** The id of that element. */
    public static final String EXPERIMENT = FigureFiles.KEY;

    private static final String SITE = "dtlab-site";
    private static final long MOST_SITE_BYTES = 256 << 20;

    private HtmlMetadata() {}

    static Optional<String> read(Path file, long maxBytes) throws IOException {
        FigureFiles.checkSize(Files.size(file), maxBytes);
        String html = ascii(Files.readAllBytes(file));
        Matcher start = opening(EXPERIMENT).matcher(html);
        if (!start.find()) {
            throw new InputError(opening(SITE).matcher(html).find() ? "publish.error.site" : "publish.error.html");
        }
        int end = html.indexOf('<', start.end());
        if (end < 0) {
            throw new IOException("The element does not end");
        }
        try {
            byte[] packed = Base64.getMimeDecoder().decode(html.substring(start.end(), end));
            return Optional.of(TextFiles.decode(
                    FigureFiles.unpack(() -> new GZIPInputStream(new ByteArrayInputStream(packed)), maxBytes)));
        } catch (IllegalArgumentException e) {
            throw new IOException(e);
        }
    }

    /** Whether dtlab wrote this page as a site. */
    public static boolean isSite(Path file) {
        return opening(SITE)
                .matcher(ascii(TextFiles.bytes(file, MOST_SITE_BYTES)))
                .find();
    }

    /** An editor may have changed the quotes, the order of the attributes and the letter case. */
    private static Pattern opening(String id) {
        return Pattern.compile("(?i)<script\\s[^<>]{0,200}?\\bid\\s*+=\\s*+[\"']?" + id + "(?![\\w-])[^<>]{0,200}+>");
    }

    /** What is looked for is ASCII, so in any encoding it is enough to drop the other bytes, and those that are zero. */
    static String ascii(byte[] bytes) {
        var text = new StringBuilder(bytes.length);
        for (byte each : bytes) {
            if (each > 0) {
                text.append((char) each);
            }
        }
        return text.toString();
    }
}
