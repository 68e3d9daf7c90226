package dtlab.file;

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
final class PdfStamp {
    private static final Pattern MARKED =
            Pattern.compile("/" + FigureFiles.KEY + "\\s+true.{0,1000}?>>\\s*stream\\r?\\n", Pattern.DOTALL);

    /** How near the end of the file its end mark must be. */
    private static final int TAIL = 1024;

    private PdfStamp() {}

    static Optional<String> read(Path file, long maxBytes) throws IOException {
        FigureFiles.checkSize(Files.size(file), maxBytes);
        byte[] bytes = Files.readAllBytes(file);
        String pdf = new String(bytes, StandardCharsets.ISO_8859_1);
        if (pdf.indexOf("%%EOF", pdf.length() - TAIL) < 0) {
            throw new EOFException();
        }
        Matcher marked = MARKED.matcher(pdf);
        if (!marked.find()) {
            return Optional.empty();
        }
        int start = pdf.lastIndexOf("obj", marked.start());
        int end = pdf.indexOf("endstream", marked.end());
        if (start < 0 || end < 0) {
            throw new EOFException();
        }
        return Optional.of(TextFiles.decode(
                pdf.substring(start, marked.end()).contains("/FlateDecode")
                        ? FigureFiles.inflate(bytes, marked.end(), maxBytes)
                        : Arrays.copyOfRange(bytes, marked.end(), end)));
    }
}
