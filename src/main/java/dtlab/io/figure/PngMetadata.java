package dtlab.io.figure;

import dtlab.io.TextFiles;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** Finds the experiment among a PNG's chunks. It checks every chunk's sum and decodes no pixels. */
final class PngMetadata {
    private static final int SIGNATURE = 8;
    private static final byte[] KEYWORD = (FigureFiles.KEY + "\0").getBytes(StandardCharsets.US_ASCII);

    private PngMetadata() {}

    static Optional<String> read(Path file, long maxBytes) throws IOException {
        var sum = new CRC32();
        try (var in =
                new DataInputStream(new CheckedInputStream(new BufferedInputStream(Files.newInputStream(file)), sum))) {
            in.skipNBytes(SIGNATURE);
            byte[] found = null;
            String type = "";
            while (!type.equals("IEND")) {
                long length = Integer.toUnsignedLong(in.readInt());
                sum.reset();
                type = new String(in.readNBytes(4), StandardCharsets.US_ASCII);
                byte[] start = in.readNBytes((int) Math.min(length, KEYWORD.length));
                if (type.equals("iTXt") && Arrays.equals(start, KEYWORD)) {
                    FigureFiles.checkSize(length, maxBytes);
                    found = in.readNBytes((int) length - start.length);
                } else {
                    in.skipNBytes(length - start.length);
                }
                int computed = (int) sum.getValue();
                if (in.readInt() != computed) {
                    throw new IOException("Wrong sum in " + type);
                }
            }
            return found == null ? Optional.empty() : Optional.of(text(found, maxBytes));
        }
    }

    /** After the keyword come a compression flag and method, two strings that end in a zero, and the text. */
    private static String text(byte[] chunk, long maxBytes) throws IOException {
        int from = 2;
        for (int zeros = 0; zeros < 2; from++) {
            if (from >= chunk.length) {
                throw new EOFException();
            }
            zeros += chunk[from] == 0 ? 1 : 0;
        }
        return TextFiles.decode(
                chunk[0] == 0
                        ? Arrays.copyOfRange(chunk, from, chunk.length)
                        : FigureFiles.inflate(chunk, from, maxBytes));
    }
}
