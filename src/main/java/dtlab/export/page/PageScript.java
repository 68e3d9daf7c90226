package dtlab.export.page;

import dtlab.core.text.InputError;
import dtlab.core.text.Resources;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** The JavaScript that the build makes of {@code dtlab.web} and the core. */
final class PageScript {
    private static final Pattern ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");

    /** So many Chinese characters in a row are a table, such as the one that tells encodings apart, and never shown. */
    private static final Pattern TABLE = Pattern.compile("\\p{IsHan}{100,}");

    private final byte[] gzipped;
    private final byte[] source;
    private final String code;

    private PageScript(byte[] gzipped) throws IOException {
        this.gzipped = gzipped;
        try (var in = new GZIPInputStream(new ByteArrayInputStream(gzipped))) {
            source = in.readAllBytes();
        }
        code = new String(source, StandardCharsets.UTF_8);
    }

    static PageScript bundled() throws IOException {
        return new PageScript(
                Resources.bytes("page/dtlab.js.gz").orElseThrow(() -> new InputError("publish.error.script")));
    }

    byte[] gzipped() {
        return gzipped;
    }

    String hash() {
        return hashOf(source);
    }

    /** Whether the code has a key of this bundle of words, or the start of one. */
    boolean namesBundle(String name) {
        return code.contains('"' + name + '.');
    }

    /** A text with every character that the code itself can print, such as × and ≈. */
    String characters() {
        String plain = ESCAPE.matcher(code)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
        return TABLE.matcher(plain).replaceAll("");
    }

    /** As a Content-Security-Policy names a script. */
    static String hashOf(byte[] script) {
        try {
            return "sha256-"
                    + Base64.getEncoder()
                            .encodeToString(MessageDigest.getInstance("SHA-256").digest(script));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
