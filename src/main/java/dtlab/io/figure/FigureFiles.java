package dtlab.io.figure;

import dtlab.core.text.InputError;
import dtlab.io.FileErrors;
import dtlab.io.FileNames;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.InflaterInputStream;

/** Knows a picture by its content, whatever its name, and takes out the experiment that a figure carries. */
public final class FigureFiles {
    /** What marks the experiment: a PNG keyword, an SVG element, a key of a PDF stream, and an id in a web page. */
    public static final String KEY = "dtlab-experiment";

    private static final int HEAD = 4096;

    /** How each format begins, with a byte as a character. */
    private enum Format {
        PNG("\\x89PNG"),
        PDF("%PDF-"),
        HTML("(?i)\\s*+(?>(<\\?.*?\\?>|<!--.*?-->)\\s*+)*+<(!DOCTYPE\\s++html|html|head|body|meta)\\b|From: <Saved by"),
        SVG("[\\x00\\s\\xEF\\xBB\\xBF\\xFE\\xFF]*+<\\x00?(\\?\\x00?x|s\\x00?v\\x00?g|!DOCTYPE svg|!--.*<svg)"),
        GIF("GIF8[79]a"),
        JPEG("\\xFF\\xD8\\xFF"),
        WEBP("RIFF....WEBP"),
        MP4("\\x00...ftyp");

        private final String start;

        Format(String start) {
            this.start = start;
        }

        boolean begins(byte[] head) {
            String text = this == HTML ? HtmlMetadata.ascii(head) : new String(head, StandardCharsets.ISO_8859_1);
            return Pattern.compile(start, Pattern.DOTALL).matcher(text).lookingAt();
        }
    }

    private FigureFiles() {}

    /** Whether a file is a picture, a film or a web page, which an experiment must never be saved over. */
    public static boolean isFigure(Path file) {
        return format(file).isPresent();
    }

    private static Optional<Format> format(Path file) {
        // A pipe can be read only once.
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] head = in.readNBytes(HEAD);
            return Arrays.stream(Format.values())
                    .filter(format -> format.begins(head))
                    .findFirst();
        } catch (IOException e) {
            // Reading it as text reports the cause.
            return Optional.empty();
        }
    }

    /** The YAML in a figure, or nothing if the file is no picture. */
    public static Optional<String> experiment(Path file, long maxBytes) {
        return format(file).map(format -> {
            try {
                return read(format, file, maxBytes)
                        .orElseThrow(() -> new InputError("error.figure.none", format.name()));
            } catch (FileSystemException e) {
                throw new InputError("error.read", FileErrors.cause(e)).inFile(FileNames.show(file));
            } catch (IOException e) {
                throw new InputError("error.figure.damaged", format.name()).inFile(FileNames.show(file));
            } catch (InputError e) {
                throw e.inFile(FileNames.show(file));
            }
        });
    }

    private static Optional<String> read(Format format, Path file, long maxBytes) throws IOException {
        return switch (format) {
            case PNG -> PngMetadata.read(file, maxBytes);
            case SVG -> SvgMetadata.read(file, maxBytes);
            case HTML -> HtmlMetadata.read(file, maxBytes);
            case PDF -> PdfMetadata.read(file, maxBytes);
            default -> throw new InputError("error.figure.format", format.name());
        };
    }

    static byte[] inflate(byte[] packed, int from, long maxBytes) throws IOException {
        return unpack(
                () -> new InflaterInputStream(new ByteArrayInputStream(packed, from, packed.length - from)), maxBytes);
    }

    /** Opens packed bytes, each time from their start. */
    interface Unpacker {
        InputStream open() throws IOException;
    }

    /** Unpacks twice, first only to count, so that a few bytes that unpack to gigabytes take no memory. */
    static byte[] unpack(Unpacker packed, long maxBytes) throws IOException {
        try (InputStream counted = packed.open();
                InputStream kept = packed.open()) {
            checkSize(counted.skip(maxBytes + 1), maxBytes);
            return kept.readAllBytes();
        }
    }

    static void checkSize(long bytes, long maxBytes) {
        if (bytes > maxBytes) {
            throw new InputError("error.figure.large", maxBytes >> 20);
        }
    }
}
