package dtlab.io;

import dtlab.core.text.Encodings;
import dtlab.core.text.ForeignFile;
import dtlab.core.text.InputError;
import dtlab.core.text.LegacyEncoding;
import dtlab.core.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Reads text as editors save it: in any encoding that {@link Encodings} can tell. Lines end in \n. */
public final class TextFiles {
    private TextFiles() {}

    public static String read(Path file, long maxBytes) {
        byte[] bytes = textBytes(file, maxBytes);
        try {
            return decode(bytes);
        } catch (InputError e) {
            throw e.inFile(FileNames.show(file));
        }
    }

    /** The file as it is saved, for {@link #decode}. One that is too large because it is no text is named for what it is. */
    public static byte[] textBytes(Path file, long maxBytes) {
        try {
            return bytes(file, maxBytes);
        } catch (InputError e) {
            refuseForeign(file);
            throw e;
        }
    }

    /** Throws an {@link InputError} that says what a file is, if it is known to be no text. */
    public static void refuseForeign(Path file) {
        try {
            ForeignFile.refuse(head(file));
        } catch (InputError foreign) {
            throw foreign.inFile(FileNames.show(file));
        }
    }

    /** Enough of a file's start for {@link ForeignFile}; nothing if it is no ordinary file or cannot be read. */
    public static byte[] head(Path file) {
        if (!Files.isRegularFile(file)) {
            return new byte[0];
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(ForeignFile.HEAD_BYTES);
        } catch (IOException e) {
            return new byte[0];
        }
    }

    /** Any file as it is saved. */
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
        return encode(
                (marked ? "\uFEFF" : "") + (before.contains("\r\n") ? text.replace("\n", "\r\n") : text), charset);
    }

    /** An {@link InputError} names a character that the encoding lacks, where Java would write a question mark. */
    static byte[] encode(String text, Charset charset) {
        CharsetEncoder encoder = charset.newEncoder();
        text.codePoints()
                .filter(c -> c >= 0x80)
                .mapToObj(Character::toString)
                .filter(character -> !encoder.canEncode(character))
                .findFirst()
                .ifPresent(character -> {
                    throw new InputError("encoding.unwritable", charset.name().replaceFirst("^x-", ""), character);
                });
        return text.getBytes(charset);
    }

    /** The encoding of bytes that {@link #decode} accepts, with its byte order. */
    static Charset charset(byte[] bytes) {
        return named(Encodings.of(bytes, TextFiles::strictly));
    }

    /**
     * The encoding of a log, from its start. The start may end within a character, or in the zeros that a crash leaves. A
     * log is read for its numbers, so one whose words fit no encoding is taken as UTF-8.
     */
    public static Charset charsetOfLog(byte[] start) {
        ForeignFile.refuse(start);
        int end = start.length;
        while (end > 0 && start[end - 1] == 0) {
            end--;
        }
        int whole = end;
        while (whole > 0 && start[whole - 1] != '\n') {
            whole--;
        }
        try {
            return charset(Arrays.copyOf(start, whole > 0 ? whole : end));
        } catch (InputError e) {
            return StandardCharsets.UTF_8;
        }
    }

    /** The encoding of some file names, which are best judged together; empty if it cannot be told. */
    static Optional<Charset> charsetOfNames(byte[] names) {
        try {
            return Optional.of(named(Encodings.narrow(names, List.of(LegacyEncoding.values()), TextFiles::strictly)));
        } catch (InputError e) {
            return Optional.empty();
        }
    }

    /** A file name. If it is not valid in the encoding, its bytes beyond ASCII are written as in a URL, so that names stay distinct. */
    static String name(byte[] name, Optional<Charset> charset) {
        return charset.flatMap(known -> strictly(name, known.name())).orElseGet(() -> {
            var escaped = new StringBuilder();
            for (byte each : name) {
                escaped.append(each < 0 ? String.format("%%%02X", each) : String.valueOf((char) each));
            }
            return escaped.toString();
        });
    }

    /** Java's own Big5 lacks what Windows added to it. */
    private static Charset named(String encoding) {
        return Charset.forName(encoding.equals(LegacyEncoding.BIG5.charset()) ? "x-windows-950" : encoding);
    }

    static Optional<String> strictly(byte[] bytes, String encoding) {
        Charset charset = named(encoding);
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
