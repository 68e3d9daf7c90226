package dtlab.io;

import dtlab.core.text.Encodings;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Reads text as editors save it: UTF-8, UTF-16 or UTF-32 with or without a BOM, or GB18030. Lines end in \n. */
public final class TextFiles {
    private TextFiles() {}

    public static String read(Path file, long maxBytes) {
        byte[] bytes = bytes(file, maxBytes);
        try {
            return decode(bytes);
        } catch (InputError e) {
            throw e.inFile(FileNames.show(file));
        }
    }

    /** The file as it is saved, for {@link #decode}. */
    public static byte[] bytes(Path file, long maxBytes) {
        try {
            if (Files.isDirectory(file)) {
                throw new InputError("error.read", Message.of("error.io.folder"));
            }
            if (Files.size(file) > maxBytes) {
                throw tooLarge(maxBytes);
            }
            // A pipe has no size, so the reading itself is bounded too.
            try (InputStream in = Files.newInputStream(file)) {
                byte[] bytes = in.readNBytes((int) Math.min(maxBytes, Integer.MAX_VALUE - 16) + 1);
                if (bytes.length > maxBytes) {
                    throw tooLarge(maxBytes);
                }
                return bytes;
            }
        } catch (IOException e) {
            throw new InputError("error.read", FileErrors.cause(e)).inFile(FileNames.show(file));
        } catch (InputError e) {
            throw e.inFile(FileNames.show(file));
        }
    }

    public static InputError tooLarge(long maxBytes) {
        return Encodings.tooLarge(maxBytes);
    }

    public static String decode(byte[] bytes) {
        return Encodings.decode(bytes, TextFiles::strictly);
    }

    /** Text in the encoding of some bytes that {@link #decode} accepts, with their BOM and their line endings. */
    public static byte[] encodeLike(byte[] old, String text) {
        Charset charset = charset(old);
        String before = new String(old, charset);
        boolean marked = before.startsWith("\uFEFF")
                || (charset.name().startsWith("UTF-32") && Arrays.equals(old, 0, 4, "\uFEFF".getBytes(charset), 0, 4));
        return ((marked ? "\uFEFF" : "") + (before.contains("\r\n") ? text.replace("\n", "\r\n") : text))
                .getBytes(charset);
    }

    /** The encoding of bytes that {@link #decode} accepts, with its byte order. */
    static Charset charset(byte[] bytes) {
        return Charset.forName(Encodings.wide(bytes)
                .orElseGet(() -> strictly(bytes, Encodings.UTF_8).isPresent() ? Encodings.UTF_8 : Encodings.CHINESE));
    }

    /** As UTF-8, or else as GB18030, which includes GBK. */
    static Optional<String> narrow(byte[] bytes) {
        return Encodings.narrow(bytes, TextFiles::strictly);
    }

    private static Optional<String> strictly(byte[] bytes, String encoding) {
        Charset charset = Charset.forName(encoding);
        // Lenient decoding needs no buffer beside the result; only a replacement character calls for a second look.
        String text = new String(bytes, charset);
        try {
            return Optional.of(
                    text.indexOf(0xFFFD) < 0
                            ? text
                            : charset.newDecoder()
                                    .decode(ByteBuffer.wrap(bytes))
                                    .toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }
}
