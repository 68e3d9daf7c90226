package dtlab.core.player.lms;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** Text as zlib in base64: short, and free of the quotes, brackets and Chinese that an LMS may alter. */
final class PackedText {
    private static final int CHUNK_BYTES = 4096;

    private PackedText() {}

    static String pack(String text) {
        var deflater = new Deflater(Deflater.BEST_COMPRESSION);
        deflater.setInput(text.getBytes(StandardCharsets.UTF_8));
        deflater.finish();
        var out = new ByteArrayOutputStream();
        var chunk = new byte[CHUNK_BYTES];
        while (!deflater.finished()) {
            out.write(chunk, 0, deflater.deflate(chunk));
        }
        deflater.end();
        // A plus sign can come back from a web form as a space.
        return Base64.getEncoder()
                .encodeToString(out.toByteArray())
                .replace('+', '-')
                .replace('/', '_');
    }

    /** Empty if the text is damaged or cut short. */
    static String unpack(String packed) {
        var inflater = new Inflater();
        try {
            inflater.setInput(
                    Base64.getDecoder().decode(packed.replace('-', '+').replace('_', '/')));
            var out = new ByteArrayOutputStream();
            var chunk = new byte[CHUNK_BYTES];
            int length = 1;
            while (length > 0 && !inflater.finished()) {
                length = inflater.inflate(chunk);
                out.write(chunk, 0, length);
            }
            return inflater.finished() ? new String(out.toByteArray(), StandardCharsets.UTF_8) : "";
        } catch (DataFormatException | IllegalArgumentException damaged) {
            return "";
        } finally {
            inflater.end();
        }
    }
}
