package dtlab.io;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Strings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Reads text as editors save it: UTF-8, UTF-16 or UTF-32 with or without a BOM, or GB18030. Lines end in \n. */
public final class TextFiles {
    /** How many bytes are looked at to recognise UTF-16 without a BOM. */
    private static final int SAMPLE = 4096;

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
        String bound = maxBytes % (1 << 20) == 0
                ? (maxBytes >> 20) + " MB"
                : maxBytes % 1024 == 0 ? (maxBytes >> 10) + " KB" : maxBytes + " B";
        return new InputError("error.limit.bytes", bound);
    }

    public static String decode(byte[] bytes) {
        String text = wideCharset(bytes)
                .map(charset -> strictly(bytes, charset))
                .orElseGet(() -> narrow(bytes))
                .filter(decoded -> decoded.indexOf(0) < 0)
                .orElseThrow(() -> new InputError("error.encoding"));
        return Strings.withoutBom(text).replace("\r\n", "\n").replace('\r', '\n');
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
        return wideCharset(bytes)
                .orElseGet(
                        () -> strictly(bytes, StandardCharsets.UTF_8).isPresent() ? StandardCharsets.UTF_8 : chinese());
    }

    private static Charset chinese() {
        return Charset.forName("GB18030");
    }

    /** As UTF-8, or else as GB18030, which includes GBK. */
    static Optional<String> narrow(byte[] bytes) {
        // Lenient decoding needs no buffer beside the result; only a replacement character calls for a second look.
        String text = new String(bytes, StandardCharsets.UTF_8);
        return text.indexOf(0xFFFD) < 0
                ? Optional.of(text)
                : strictly(bytes, StandardCharsets.UTF_8).or(() -> strictly(bytes, chinese()));
    }

    private static Optional<String> strictly(byte[] bytes, Charset charset) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }

    /** Known by the BOM, or else by the side on which ASCII characters have their zero bytes. */
    private static Optional<Charset> wideCharset(byte[] bytes) {
        if (bytes.length >= 4) {
            int first = ByteBuffer.wrap(bytes).getInt();
            if (first == 0xFFFE0000 || (first & 0xFFFFFF) == 0) {
                return Optional.of(Charset.forName("UTF-32LE"));
            }
            if (first >>> 16 == 0) {
                return Optional.of(Charset.forName("UTF-32BE"));
            }
        }
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        int[] zeros = new int[2];
        int length = Math.min(bytes.length, SAMPLE);
        for (int i = 0; i < length; i++) {
            zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
        }
        if (mark == 0xFFFE || mark == 0xFEFF) {
            return Optional.of(mark == 0xFEFF ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
        }
        if (Math.max(zeros[0], zeros[1]) * 16 <= length) {
            return Optional.empty();
        }
        return Optional.of(zeros[0] > zeros[1] ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
    }
}
