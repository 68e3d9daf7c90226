package dtlab.io.figure;

import dtlab.io.TextFiles;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the experiment that is attached to a PDF. A stream's dictionary is never compressed, so a search for its key
 * finds it, and nothing else in the file is unpacked or interpreted.
 */
final class PdfMetadata {
    private static final Pattern STREAM = Pattern.compile(">>\\s*+stream\\r?\\n");
    private static final Pattern MARK = Pattern.compile("/" + FigureFiles.KEY + "\\s++true");

    /** The most characters of a stream's dictionary that are looked at. */
    private static final int DICTIONARY = 2000;

    /** How near the end of the file its end mark must be. */
    private static final int TAIL = 1024;

    private PdfMetadata() {}

    static Optional<String> read(Path file, long maxBytes) throws IOException {
        FigureFiles.checkSize(Files.size(file), maxBytes);
        byte[] bytes = Files.readAllBytes(file);
        String pdf = new String(bytes, StandardCharsets.ISO_8859_1);
        if (pdf.indexOf("%%EOF", pdf.length() - TAIL) < 0) {
            throw new EOFException();
        }
        Matcher stream = STREAM.matcher(pdf);
        for (int passed = 0; stream.find(); passed = stream.end()) {
            String ahead = pdf.substring(Math.max(passed, stream.start() - DICTIONARY), stream.start());
            String dictionary = ahead.substring(ahead.lastIndexOf("obj") + 1);
            if (MARK.matcher(dictionary).find()) {
                int end = pdf.indexOf("endstream", stream.end());
                if (end < 0) {
                    throw new EOFException();
                }
                return Optional.of(TextFiles.decode(
                        dictionary.contains("/FlateDecode")
                                ? FigureFiles.inflate(bytes, stream.end(), maxBytes)
                                : Arrays.copyOfRange(bytes, stream.end(), end)));
            }
        }
        return Optional.empty();
    }
}
